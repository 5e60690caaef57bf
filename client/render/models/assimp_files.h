// Opens a model with assimp, and hands assimp the files that it asks for.
#pragma once

#include "client/render/models/model_source.h"

#include <assimp/cfileio.h>
#include <assimp/scene.h>

// The caller sets the first three fields, and zeroes the rest.
typedef struct {
    const char *path;
    Overrides *overrides;
    ModelSource *source;

    const struct aiScene *scene;
    Path alias; // The name that assimp knows the file by, with the extension that its content has.
    char *bytes;
    size_t length;
    Path missing; // The first file that assimp asked for in vain since it last got one.
    struct aiFileIO io;
} Import;

// Fills `scene` with triangles that have normals. Close it even if this fails.
bool import_open(Import *import, Problem *problem);
void import_close(Import *import);

// `extensions` are like ".stl.3mf", in small letters.
bool import_is_one_of(const Import *import, const char *extensions);
