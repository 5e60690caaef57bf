// Whole files, and the folders that they belong in.
#pragma once

#include "common/base/problem.h"

#include <stddef.h>

typedef struct {
    char text[1024];
} Path;

// On Windows every slash in the result becomes a backslash, since users may be shown it.
bool path_join(Path *out, const char *folder, const char *name, Problem *problem);

// The last name in the path.
const char *path_leaf(const char *path);

// Creates the folder and its parents, for their owner only.
bool folder_create(const char *path, Problem *problem);

// Creates the folder that the file at `path` belongs in.
bool folder_create_for(const char *path, Problem *problem);

// Creates the folder, and writes a file in it to find out whether that can be done.
bool folder_check_writable(const char *path, Problem *problem);

// Calls `visit` with each name in the folder, in no particular order. False if it cannot be read.
bool folder_list(const char *path, void (*visit)(void *context, const char *name), void *context);

bool file_exists(const char *path);

// Whether it is a pipe, a socket or a device. Reading one may wait for ever, so check any name that
// came from a listing or from another file.
bool file_is_special(const char *path);

// Returns the bytes and a NUL, for the caller to free, or NULL if unreadable or over `limit`.
char *file_read(const char *path, size_t limit, size_t *length, Problem *problem);

// Writes the file, for its owner only. A crash leaves the old content or the new, never a mix.
bool file_replace(const char *path, const void *bytes, size_t length, Problem *problem);

// Works like file_replace, but keeps a file that exists or that another process creates first.
bool file_create_once(const char *path, const void *bytes, size_t length, Problem *problem);

typedef struct FileLock FileLock;

// Locks an existing file until it is unlocked or the process ends. Returns NULL if it is locked
// already. On a file system that has no locks, it always succeeds.
FileLock *file_try_lock(const char *path);
void file_unlock(FileLock *lock);
