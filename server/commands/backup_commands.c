// The commands that copy the records to and from a file.
#include "server/commands/command_call.h"

#include "common/os/clock.h"

#include <stdio.h>

// Makes a path in the data folder from that word and the time.
static bool dated_path(const CommandCall *call, const char *word, Path *out) {
    CalendarTime now = clock_utc();
    char name[128];
    snprintf(name, sizeof name, "%s-%04d%02d%02d-%02d%02d%02d.%03d.db", word, now.year, now.month,
             now.day, now.hour, now.minute, now.second, now.millisecond);
    return path_join(out, call->service->folder.text, name, call->problem);
}

// A path of Windows may begin with a drive's letter.
static bool is_absolute(const char *path) {
    path += path[0] != '\0' && path[1] == ':' ? 2 : 0;
    return path[0] == '/' || path[0] == '\\';
}

// Whoever gives the command does not know the server's working folder, so a relative path starts at
// the data folder.
static bool take_path(CommandCall *call, Path *out) {
    Path given;
    arguments_take_rest(&call->arguments, given.text, sizeof given.text);
    if (!server_settings_check_path(given.text, call->problem)) {
        return false;
    }
    *out = given;
    return is_absolute(given.text) ||
           path_join(out, call->service->folder.text, given.text, call->problem);
}

static bool begin_copy(CommandCall *call, const RecordsCopy *copy) {
    call->has_begun_copy = records_copy(call->service->records, copy);
    cJSON_AddStringToObject(call->facts, "file", copy->path.text);
    return call->has_begun_copy ||
           problem_set(call->problem, "Another backup or restore is under way. Try again.");
}

bool command_backup(CommandCall *call) {
    RecordsCopy copy = {.kind = COPY_BACKUP};
    bool has_path = call->arguments.rest[0] != '\0' ? take_path(call, &copy.path)
                                                    : dated_path(call, "backup", &copy.path);
    if (!has_path || !begin_copy(call, &copy)) {
        return false;
    }
    string_printf(call->out, "Backing up to %s\n", copy.path.text);
    return true;
}

bool command_restore(CommandCall *call) {
    RecordsCopy copy = {.kind = COPY_RESTORE};
    if (!take_path(call, &copy.path) || !dated_path(call, "replaced", &copy.keep_as) ||
        !begin_copy(call, &copy)) {
        return false;
    }
    string_printf(call->out, "Restoring. The records that this replaces go to %s\n",
                  copy.keep_as.text);
    cJSON_AddStringToObject(call->facts, "replaced", copy.keep_as.text);
    return true;
}
