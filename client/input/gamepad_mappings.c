#include "client/input/gamepad_mappings.h"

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

enum { MAX_FILE_SIZE = 8 << 20, MAX_FAULTS_PRINTED = 20 };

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
