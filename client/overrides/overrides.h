// The files in a user's override folder, and what became of each.
#pragma once

#include "common/os/files.h"

enum { OVERRIDES_MAX_FILES = 2000, OVERRIDES_MAX_DEPTH = 8 };

typedef enum { OVERRIDE_UNREAD, OVERRIDE_USED, OVERRIDE_IGNORED } OverrideState;

typedef struct Override Override;
struct Override {
    Path path;
    Path name; // Within the folder, with forward slashes.
    OverrideState state;
    Problem note;          // What it is used for, or why it is ignored.
    Problem flaw;          // Of a file that is used all the same; usually empty.
    const Override *model; // The model that it was read for, if it is a companion of one.
    bool is_announced;
};

// A zeroed one is an empty folder.
typedef struct {
    Path folder;
    Override *files; // Sorted by name.
    int count;
    Path *wanted; // The name of every asset that has been looked for.
    int wanted_count;
} Overrides;

// Where this user keeps them.
bool overrides_folder(Path *out, Problem *problem);

// Lists the folder and those within it. `folder` may be empty, or name one that does not exist.
Overrides overrides_scan(const char *folder);
void overrides_destroy(Overrides *overrides);

// The next file to try in place of the asset `wanted`, or NULL. `previous` is NULL at first.
Override *overrides_next_match(Overrides *overrides, const char *wanted, const Override *previous);

bool overrides_were_searched_for(const Overrides *overrides, const char *wanted);

// NULL if the file at `path` is not one of them.
Override *overrides_at(Overrides *overrides, const char *path);

// The other files that match `wanted` are ignored from then on, unless they have another use.
void overrides_use(Overrides *overrides, Override *file, const char *wanted);

// Its companions are ignored with it.
void overrides_ignore(Overrides *overrides, Override *file, const char *cause);

// False, with the cause, if the file must not be opened at all.
bool overrides_may_open(const char *path, Problem *cause);

// Describes an ignored or flawed file that has not been announced yet. False if there is none.
bool overrides_take_message(Overrides *overrides, Problem *message);
