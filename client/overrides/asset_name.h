// The names of asset files, as people type and save them.
#pragma once

#include "common/base/spelling.h"
#include "common/os/files.h"

typedef enum { FILE_OTHER, FILE_PICTURE, FILE_MODEL, FILE_JSON } FileKind;

// Trims it, turns its backslashes into slashes, and drops any "./" from its start.
Path asset_name_tidy(const char *typed);

// What follows the last slash or backslash.
const char *asset_name_leaf(const char *name);

// What follows the leaf's last dot, or "".
const char *asset_name_extension(const char *name);

// Goes by the extension, in any letter case. Which format of that kind a file has is for its
// content to say.
FileKind asset_name_kind(const char *name);

// The name without its extension. Windows hides extensions, so people type a second one, and
// "brick.png.jpg" loses both.
Path asset_name_stem(const char *name);

// Whether the file `name` can stand for the asset `wanted`: they have the same stem in any letter
// case, and the file is of the same kind or has no extension.
bool asset_name_matches(const char *name, const char *wanted);

// Of two files that match `wanted`, the one with the lower rank is tried first.
int asset_name_rank(const char *name, const char *wanted);

// Suggests the file in `folder` that `typed` may be a slip for.
SpellingHint asset_name_hint(const char *folder, const char *typed);
