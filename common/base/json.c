#include "common/base/json.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/text_encoding.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Columns count characters, as editors do.
static bool blame(const char *name, const char *json, size_t offset, const char *cause,
                  Problem *problem) {
    int line = 1;
    int column = 1;
    for (size_t i = 0; i < offset && json[i] != '\0'; i++) {
        line += json[i] == '\n';
        column = json[i] == '\n' ? 1 : column + ((json[i] & 0xC0) != 0x80);
    }
    return problem_set(problem, "%.200s, line %d, column %d: %s", name, line, column, cause);
}

// Finds a NUL or its escape, either of which would cut a string short. Returns `length` if none.
static size_t find_nul(const char *json, size_t length) {
    static const char escaped[] = "\\u0000";
    size_t raw = text_length_within(json, length);
    for (size_t i = 0; i + sizeof escaped - 1 <= raw; i += json[i] == '\\' ? 2 : 1) {
        if (memcmp(json + i, escaped, sizeof escaped - 1) == 0) {
            return i;
        }
    }
    return raw;
}

// Where a key should start but does not, cJSON points one character past the fault.
static size_t fault_offset(const char *text, size_t reported) {
    if (reported == 0 || strchr(" \t\r\n\"[{0123456789", text[reported - 1]) != NULL) {
        return reported;
    }
    size_t before = reported - 1;
    while (before > 0 && isspace((unsigned char)text[before - 1])) {
        before--;
    }
    return before > 0 && strchr(",{", text[before - 1]) != NULL ? reported - 1 : reported;
}

static cJSON *parse_text(const char *name, const char *text, size_t length, Problem *problem) {
    size_t nul = find_nul(text, length);
    if (nul < length) {
        blame(name, text, nul, "There is a NUL character here. Save the file as UTF-8.", problem);
        return NULL;
    }
    const char *end = text;
    cJSON *root = cJSON_ParseWithLengthOpts(text, length + 1, &end, true);
    if (cJSON_IsObject(root)) {
        return root;
    }
    bool malformed = root == NULL && text[strspn(text, " \t\r\n")] != '\0';
    blame(name, text, malformed ? fault_offset(text, (size_t)(end - text)) : 0,
          malformed ? "Syntax error. This must be UTF-8 JSON, which puts keys and text in "
                      "straight double quotes and has no comments or trailing commas."
                    : "There is no JSON object here. The least that will do is {}.",
          problem);
    cJSON_Delete(root);
    return NULL;
}

cJSON *json_parse_object(const char *name, const char *json, size_t length, Problem *problem) {
    char *text = text_decode(json, &length);
    cJSON *root = parse_text(name, text, length, problem);
    free(text);
    return root;
}

// Outside strings, each colon follows a key.
bool json_blame_key(const char *name, const char *json, size_t length, int ordinal,
                    Problem *problem) {
    char *text = text_decode(json, &length);
    size_t string_start = 0;
    bool in_string = false;
    for (size_t i = 0; i < length; i += in_string && text[i] == '\\' ? 2 : 1) {
        if (text[i] == '"') {
            string_start = in_string ? string_start : i;
            in_string = !in_string;
        } else if (text[i] == ':' && !in_string && ordinal-- == 0) {
            break;
        }
    }
    blame(name, text, string_start, problem->text, problem);
    free(text);
    return false;
}

char *json_finish(cJSON *root) {
    char *text = memory_or_abort(cJSON_Print(root));
    cJSON_Delete(root);
    for (char *colon = text; (colon = strstr(colon, ":\t")) != NULL;) {
        *++colon = ' '; // cJSON puts a tab after each key; one inside a string is escaped.
    }
    size_t length = strlen(text);
    text = memory_resize(text, length + 2, 1);
    memcpy(text + length, "\n", 2);
    return text;
}
