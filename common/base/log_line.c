#include "common/base/log_line.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/text_stream.h"

#include <cJSON.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void print_time(FILE *out) {
    struct timespec now;
    struct tm parts;
    char seconds[32];
    timespec_get(&now, TIME_UTC);
    strftime(seconds, sizeof seconds, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
    fprintf(out, "%s.%03ldZ", seconds, now.tv_nsec / 1000000);
}

// A copy, to be freed, in which nothing but line breaks can steer a terminal.
static char *defused_lines(const char *text) {
    char *lines = memory_or_abort(strdup(text));
    size_t capacity = 3 * strlen(text) + 1;
    char *defused = memory_allocate(capacity, 1);
    size_t length = 0;
    for (char *rest = lines; rest != NULL;) {
        text_defuse(defused + length, capacity - length, strsep(&rest, "\n"));
        length += strlen(defused + length);
        if (rest != NULL) {
            defused[length++] = '\n';
        }
    }
    free(lines);
    return defused;
}

// Both formats quote as JSON does, which also takes care of the line breaks.
static void print_string(FILE *out, LogFormat format, const char *text) {
    char *defused = defused_lines(text);
    if (format == LOG_FORMAT_TEXT && defused[0] != '\0' && strpbrk(defused, " \n\"\\=") == NULL) {
        fputs(defused, out);
    } else {
        cJSON string = {.type = cJSON_String, .valuestring = defused};
        char *quoted = memory_or_abort(cJSON_PrintUnformatted(&string));
        fputs(quoted, out);
        free(quoted);
    }
    free(defused);
}

static void print_field(FILE *out, LogFormat format, const LogField *field) {
    fprintf(out, format == LOG_FORMAT_JSON ? ",\"%s\":" : " %s=", field->name);
    switch (field->type) {
    case LOG_FIELD_STRING:
        print_string(out, format, field->string);
        break;
    case LOG_FIELD_INT:
        fprintf(out, "%" PRId64, field->integer);
        break;
    case LOG_FIELD_BOOL:
        fputs(field->boolean ? "true" : "false", out);
        break;
    }
}

char *log_line_of_event(LogFormat format, const char *event, const LogField *fields) {
    bool json = format == LOG_FORMAT_JSON;
    TextStream line;
    FILE *out = text_stream_start(&line);
    fputs(json ? "{\"time\":\"" : "", out);
    print_time(out);
    fprintf(out, json ? "\",\"event\":\"%s\"" : " %s", event);
    for (const LogField *field = fields; field != NULL && field->name != NULL; field++) {
        print_field(out, format, field);
    }
    fputs(json ? "}\n" : "\n", out);
    return text_stream_finish(&line);
}

char *log_line_of_paragraph(LogFormat format, const char *event, const char *text) {
    if (format == LOG_FORMAT_JSON) {
        return log_line_of_event(format, event, (const LogField[]){LOG_STRING("text", text), {0}});
    }
    char *defused = defused_lines(text);
    size_t length = strlen(defused);
    TextStream lines;
    fprintf(text_stream_start(&lines), length > 0 && defused[length - 1] == '\n' ? "%s" : "%s\n",
            defused);
    free(defused);
    return text_stream_finish(&lines);
}
