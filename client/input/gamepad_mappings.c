#include "client/input/gamepad_mappings.h"

#include "common/base/comma_list.h"
#include "common/base/memory.h"
#include "common/base/text_encoding.h"
#include "common/os/paths.h"

#include <GLFW/glfw3.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define USERS_FILE "gamecontrollerdb.txt"
#define SAVED_FILE "saved_gamepads.txt"
#define VARIABLE "SDL_GAMECONTROLLERCONFIG"

enum { GUID_LENGTH = 32, MAX_FILE_SIZE = 8 << 20, MAX_FAULTS_PRINTED = 20 };

static const char controls[] = " a b x y back start guide leftshoulder rightshoulder leftstick "
                               "rightstick dpup dpright dpdown dpleft lefttrigger righttrigger "
                               "leftx lefty rightx righty ";
static const char platforms[] = " Linux Windows Mac OS X Android iOS ";

// SDL's fields for things that GLFW does not have, and its names for whole classes of device.
static const char other_fields[] = " misc1 misc2 misc3 misc4 misc5 misc6 paddle1 paddle2 paddle3 "
                                   "paddle4 touchpad crc hint type face sdk>= sdk<= ";
static const char other_guids[] = " xinput default hidapi ";

static bool is_listed(const char *list, const char *word) {
    char spaced[80];
    snprintf(spaced, sizeof spaced, " %s ", word);
    return strstr(list, spaced) != NULL;
}

// A button, an axis, half an axis, an inverted axis or one way of a hat: b0, a1, +a1, a1~, h0.4.
static bool is_joystick_input(const char *text) {
    text += *text == '+' || *text == '-';
    if (strspn(text, "abh") != 1) {
        return false;
    }
    size_t digits = strspn(text + 1, *text == 'h' ? "0123456789." : "0123456789");
    const char *rest = text + 1 + digits;
    return digits > 0 && (*rest == '\0' || strcmp(rest, "~") == 0);
}

// False if the field is not understood. No field grows, so the line stays within its capacity.
static bool add_field(MappingLine *out, const char *field) {
    char name[32] = "";
    char value[32] = "";
    int parts = sscanf(field, "%31[^: ] : %31[^\n]", name, value);
    // GLFW ignores the whole of a line that maps half a stick, as in "+leftx:b3". The gamepad then
    // counts as having no mapping, which the menus say.
    bool is_control = is_listed(controls, name + (name[0] == '+' || name[0] == '-'));
    if (is_listed(other_fields, name) || (is_control && parts == 1 && strchr(field, ':') != NULL)) {
        return true;
    }
    if (is_control ? !is_joystick_input(value)
                   : strcmp(name, "platform") != 0 || !is_listed(platforms, value)) {
        return false;
    }
    size_t used = strlen(out->text);
    snprintf(out->text + used, sizeof out->text - used, ",%s:%s", name, value);
    return true;
}

bool mapping_line_clean(const char *line, MappingLine *out, Problem *problem) {
    *out = (MappingLine){0};
    size_t length = strlen(line);
    char guid[64];
    if (!comma_list_next(&line, guid, sizeof guid) || guid[0] == '#' ||
        is_listed(other_guids, guid)) {
        return true;
    }
    if (length >= MAPPING_CAPACITY) {
        return problem_set(problem, "it is longer than %d bytes", MAPPING_CAPACITY - 1);
    }
    if (strlen(guid) != GUID_LENGTH || strspn(guid, "0123456789abcdefABCDEF") != GUID_LENGTH) {
        return problem_set(problem, "it must start with a GUID of 32 hexadecimal digits");
    }
    const char *fields = *line == ',' ? strchr(line + 1, ',') : NULL;
    if (fields == NULL || strchr(fields, ':') == NULL) {
        return problem_set(problem, "the GUID needs a name and fields such as a:b0 after it");
    }
    // Where a GUID is made of a vendor and a product, SDL 2.26 and later put a checksum of the name
    // in it. GLFW has zeros there.
    if (memcmp(guid + 12, "0000", 4) == 0 && memcmp(guid + 20, "0000", 4) == 0) {
        memset(guid + 4, '0', 4);
    }
    // The name is left out: we show the joystick's own, and GLFW refuses a long one.
    snprintf(out->text, sizeof out->text, "%s,", guid);
    bool is_understood = true;
    char field[64];
    while (comma_list_next(&fields, field, sizeof field)) {
        if (!add_field(out, field) && is_understood) {
            is_understood =
                problem_set(problem, "\"%s\" is not understood, and is left out", field);
        }
    }
    if (strchr(out->text, ':') == NULL) {
        *out = (MappingLine){0}; // It would pass for a mapping under which nothing works.
    }
    return is_understood;
}

typedef struct {
    int count;
    Problem first;
} Faults;

static void faults_add(Faults *faults, const Problem *problem) {
    if (faults->count++ == 0) {
        faults->first = *problem;
    }
    if (faults->count <= MAX_FAULTS_PRINTED) {
        fprintf(stderr, "snowmaze: %s\n", problem->text);
    }
}

static void load_text(const char *source, const char *text, Faults *faults) {
    for (int number = 1; *text != '\0'; number++) {
        // Files that were joined with `cat` can have a byte order mark on any line.
        text += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        size_t length = strcspn(text, "\r\n");
        char *line = memcpy(memory_allocate(length + 1, 1), text, length);
        MappingLine mapping;
        Problem cause;
        if (!mapping_line_clean(line, &mapping, &cause)) {
            Problem fault;
            problem_set(&fault, "%s, line %d: %s.", source, number, cause.text);
            faults_add(faults, &fault);
        }
        glfwUpdateGamepadMappings(mapping.text);
        free(line);
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
}

static bool path_of_mappings(const char *name, Path *out, Problem *problem) {
    Path folder;
    return path_of_user_folder(FOLDER_CONFIG, &folder, problem) &&
           path_join(out, folder.text, name, problem);
}

// To be freed. A file that does not exist reads as empty.
static char *read_text(const char *path, Problem *problem) {
    size_t length = 0;
    char *bytes = file_exists(path) ? file_read(path, MAX_FILE_SIZE, &length, problem)
                                    : memory_allocate(1, 1);
    char *text = bytes != NULL ? text_decode(bytes, &length) : NULL;
    free(bytes);
    if (text != NULL && strlen(text) != length) {
        problem_set(problem, "%s is not text. Save it as UTF-8.", path);
        free(text);
        return NULL;
    }
    return text;
}

static void load_file(const char *name, Faults *faults) {
    Path path;
    Problem problem;
    if (!path_of_mappings(name, &path, &problem)) {
        return; // A user with no home has no files.
    }
    char *text = read_text(path.text, &problem);
    if (text != NULL) {
        load_text(path.text, text, faults);
    } else {
        faults_add(faults, &problem);
    }
    free(text);
}

Problem gamepad_mappings_load(void) {
    Faults faults = {0};
    load_file(USERS_FILE, &faults);
    const char *variable = getenv(VARIABLE);
    load_text(VARIABLE, variable != NULL ? variable : "", &faults);
    load_file(SAVED_FILE, &faults);
    if (faults.count > MAX_FAULTS_PRINTED) {
        fprintf(stderr, "snowmaze: %d more lines of gamepad mappings have faults.\n",
                faults.count - MAX_FAULTS_PRINTED);
    }
    return faults.first;
}

bool gamepad_mappings_save(const MappingLine *mapping, Problem *problem) {
    glfwUpdateGamepadMappings(mapping->text);
    Path path;
    char *text =
        path_of_mappings(SAVED_FILE, &path, problem) ? read_text(path.text, problem) : NULL;
    if (text == NULL) {
        return false;
    }
    size_t used = strlen(text);
    size_t room = sizeof mapping->text + 2;
    text = memory_resize(text, used + room, 1);
    bool is_unended = used > 0 && text[used - 1] != '\n';
    used += snprintf(text + used, room, "%s%s\n", is_unended ? "\n" : "", mapping->text);
    bool saved =
        folder_create_for(path.text, problem) && file_replace(path.text, text, used, problem);
    free(text);
    return saved;
}
