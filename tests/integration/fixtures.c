#include "tests/integration/fixtures.h"

#include "common/base/json.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>

static char *fixture_read(const char *name, size_t *length) {
    Path path;
    Problem problem;
    assert_true(path_join(&path, FIXTURES, name, &problem));
    char *bytes = file_read(path.text, SETTINGS_FILE_LIMIT, length, &problem);
    assert_non_null(bytes);
    return bytes;
}

Path fixture_copy(const char *name, const Path *folder) {
    size_t length = 0;
    char *bytes = fixture_read(name, &length);
    Path copy = scratch_path(folder, strrchr(name, '/') + 1);
    Problem problem;
    assert_true(file_replace(copy.text, bytes, length, &problem));
    free(bytes);
    return copy;
}

static void assert_holds(const Settings *settings, const void *values, const char *key,
                         const cJSON *item) {
    char value[sizeof(Path)];
    Problem problem;
    assert_true(settings_get(settings, key, values, value, sizeof value, &problem));
    if (strcmp(key, "password") == 0) {
        assert_string_equal(value, "(set)");
    } else if (cJSON_IsString(item)) {
        assert_string_equal(value, item->valuestring);
    } else {
        char *written = cJSON_PrintUnformatted(item);
        assert_string_equal(value, written);
        cJSON_free(written);
    }
}

void assert_settings_hold(const char *name, const SettingsDef *def, void *values) {
    size_t length = 0;
    char *json = fixture_read(name, &length);
    Settings *settings = settings_create(def, values);
    Problem problem;
    if (!settings_read_json(settings, name, json, length, values, &problem)) {
        fail_msg("%s", problem.text);
    }
    cJSON *root = json_parse_object(name, json, length, &problem);
    for (const cJSON *item = root->child; item != NULL; item = item->next) {
        for (const cJSON *member = item->child; member != NULL; member = member->next) {
            char key[128];
            snprintf(key, sizeof key, "%s.%s", item->string, member->string);
            assert_holds(settings, values, key, member);
        }
        if (!cJSON_IsObject(item) && item->string[0] != '$') {
            assert_holds(settings, values, item->string, item);
        }
    }
    cJSON_Delete(root);
    settings_destroy(settings);
    free(json);
}
