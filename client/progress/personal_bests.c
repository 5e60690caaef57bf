#include "client/progress/personal_bests.h"

#include "common/base/json.h"
#include "common/os/paths.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_FORMAT = 1, FILE_LIMIT = 64 << 10 };

static const char *const medal_names[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};

static void keep_better(PersonalBests *bests, const PersonalBests *other, Date today) {
    bests->depth = int_max(bests->depth, other->depth);
    for (int i = 0; i < MEDAL_LEVELS; i++) {
        bests->medals.levels[i] = (Medal)int_max(bests->medals.levels[i], other->medals.levels[i]);
    }
    // A later date does not win: it comes from a wrong clock, and would hide every day until then.
    bests->daily_depth =
        int_max(personal_bests_daily(bests, today), personal_bests_daily(other, today));
    bests->daily_date = bests->daily_depth > 0 ? today : NO_DATE;
}

void personal_bests_add_run(PersonalBests *bests, const RunLog *run, Date today) {
    PersonalBests of_run = {
        .depth = run->depth, .daily_date = run->date, .daily_depth = run->depth};
    memcpy(of_run.medals.levels, run->medals.levels,
           int_min(run->depth, MEDAL_LEVELS) * sizeof(Medal));
    keep_better(bests, &of_run, today);
}

static bool read_depth(const cJSON *object, int32_t *out) {
    const cJSON *depth = cJSON_GetObjectItem(object, "depth");
    *out = cJSON_IsNumber(depth) ? depth->valueint : -1;
    return *out >= 0;
}

static bool read_medals(const cJSON *list, Medals *out) {
    int level = 0;
    const cJSON *name = NULL;
    cJSON_ArrayForEach(name, list) {
        Medal medal = MEDAL_NONE;
        while (medal < MEDAL_COUNT &&
               !(cJSON_IsString(name) && strcmp(name->valuestring, medal_names[medal]) == 0)) {
            medal++;
        }
        if (medal == MEDAL_COUNT || level == MEDAL_LEVELS) {
            return false;
        }
        out->levels[level++] = medal;
    }
    return cJSON_IsArray(list);
}

static bool read_daily(const cJSON *daily, PersonalBests *out) {
    const char *date = cJSON_GetStringValue(cJSON_GetObjectItem(daily, "date"));
    return daily == NULL || (date != NULL && date_parse(date, &out->daily_date) &&
                             read_depth(daily, &out->daily_depth));
}

static bool read_bests(const cJSON *root, const char *path, PersonalBests *out, Problem *problem) {
    const cJSON *format = cJSON_GetObjectItem(root, "format");
    if (format != NULL && cJSON_GetNumberValue(format) != FILE_FORMAT) {
        return problem_set(problem, "%s: \"format\" must be %d. Is the file from a newer Snowmaze?",
                           path, FILE_FORMAT);
    }
    if (!read_depth(root, &out->depth)) {
        return problem_set(problem, "%s: \"depth\" must be a number from 0 up.", path);
    }
    if (!read_medals(cJSON_GetObjectItem(root, "medals"), &out->medals)) {
        return problem_set(problem,
                           "%s: \"medals\" must list up to %d of none, bronze, silver and gold.",
                           path, MEDAL_LEVELS);
    }
    return read_daily(cJSON_GetObjectItem(root, "daily"), out) ||
           problem_set(problem, "%s: \"daily\" must have a \"date\" and a \"depth\".", path);
}

static bool find_file(Path *out, Problem *problem) {
    Path folder;
    return path_of_user_folder(FOLDER_DATA, &folder, problem) &&
           path_join(out, folder.text, "progress.json", problem);
}

bool personal_bests_load(PersonalBests *bests, Date today, Problem *problem) {
    Path path;
    if (!find_file(&path, problem)) {
        return false;
    }
    if (!file_exists(path.text)) {
        return true;
    }
    size_t length = 0;
    char *json = file_read(path.text, FILE_LIMIT, &length, problem);
    cJSON *root = json != NULL ? json_parse_object(path.text, json, length, problem) : NULL;
    PersonalBests stored = {0};
    bool ok = root != NULL && read_bests(root, path.text, &stored, problem);
    if (ok) {
        keep_better(bests, &stored, today);
    }
    cJSON_Delete(root);
    free(json);
    return ok;
}

// The caller frees the result.
static char *write_bests(const PersonalBests *bests) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", FILE_FORMAT);
    cJSON_AddNumberToObject(root, "depth", bests->depth);
    cJSON *medals = cJSON_AddArrayToObject(root, "medals");
    for (int i = 0; i < int_min(bests->depth, MEDAL_LEVELS); i++) {
        cJSON_AddItemToArray(medals, cJSON_CreateString(medal_names[bests->medals.levels[i]]));
    }
    if (bests->daily_date != NO_DATE) {
        cJSON *daily = cJSON_AddObjectToObject(root, "daily");
        cJSON_AddStringToObject(daily, "date", date_text(bests->daily_date).text);
        cJSON_AddNumberToObject(daily, "depth", bests->daily_depth);
    }
    return json_finish(root);
}

bool personal_bests_save(PersonalBests *bests, Date today, Problem *problem) {
    Path path;
    if (!personal_bests_load(bests, today, problem) || !find_file(&path, problem)) {
        return false;
    }
    char *json = write_bests(bests);
    bool ok = folder_create_for(path.text, problem) &&
              file_replace(path.text, json, strlen(json), problem);
    free(json);
    return ok;
}
