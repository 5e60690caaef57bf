// The part of files.h that is the same on every platform.
#include "common/os/files.h"

#include "common/base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { READ_STEP = 64 * 1024 };

#ifdef _WIN32
#define PATH_SEPARATOR '\\'
#else
#define PATH_SEPARATOR '/'
#endif

bool path_join(Path *out, const char *folder, const char *name, Problem *problem) {
    Path joined; // `folder` may be the text of `out`.
    int length = snprintf(joined.text, sizeof joined.text, "%s/%s", folder, name);
    if (length < 0 || (size_t)length >= sizeof joined.text) {
        return problem_set(problem, "The path %.100s... is longer than %zu bytes.", folder,
                           sizeof joined.text - 1);
    }
    for (char *slash = joined.text; (slash = strchr(slash, '/')) != NULL; slash++) {
        *slash = PATH_SEPARATOR;
    }
    *out = joined;
    return true;
}

bool folder_list(const char *path, void (*visit)(void *context, const char *name), void *context) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        visit(context, entry->d_name);
    }
    closedir(folder);
    return true;
}

const char *path_leaf(const char *path) {
    const char separators[] = {'/', PATH_SEPARATOR, '\0'};
    for (const char *separator; (separator = strpbrk(path, separators)) != NULL;) {
        path = separator + 1;
    }
    return path;
}

bool file_is_special(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

static bool cannot_read(const char *path, Problem *problem) {
    return problem_set(problem, "Cannot read %.300s: %s.", path, strerror(errno));
}

// Reads in steps rather than asking for the size, which a pipe does not have.
char *file_read(const char *path, size_t limit, size_t *length, Problem *problem) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        cannot_read(path, problem);
        return NULL;
    }
    char *bytes = NULL;
    size_t used = 0;
    size_t room = 0;
    do {
        room = room * 2 + READ_STEP;
        bytes = memory_resize(bytes, room + 1, 1);
        used += fread(bytes + used, 1, room - used, file);
    } while (used == room && used <= limit);

    bool whole = !ferror(file) || cannot_read(path, problem);
    fclose(file);
    if (whole && used > limit) {
        whole = problem_set(problem, "%.300s is too large: the limit is %zu bytes.", path, limit);
    }
    if (!whole) {
        free(bytes);
        return NULL;
    }
    bytes[used] = '\0';
    *length = used;
    return bytes;
}
