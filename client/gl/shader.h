// Shader programs, built from the files in shaders/.
#pragma once

#include "common/base/problem.h"

#include <glad/gl.h>

typedef struct {
    const char *data_folder; // Holds shaders/.
    const char *vertex;      // File names within shaders/.
    const char *fragment;
    const char *defines; // Lines of GLSL to put before both files, or NULL.
} ShaderDef;

// One file's text with its includes pasted in, for the caller to free. NULL on failure.
char *shader_source(const char *data_folder, const char *name, Problem *problem);

// The files have no #version line. A line `#include "name"` pastes in that file from shaders/, the
// first time that it is named. Returns 0 on failure.
GLuint shader_build(const ShaderDef *def, Problem *problem);
