// Shader programs, built from the files in shaders/.
#pragma once

#include "common/base/problem.h"

#include <glad/gl.h>

typedef struct {
    const char *data_folder; // Holds shaders/.
    const char *vertex;      // File names within shaders/.
    const char *fragment;
    const char *defines; // Lines of GLSL that go before both, or NULL.
} ShaderDef;

// The files have no #version line, and may hold `#include "name"` lines: a file within shaders/,
// pasted in the first time that it is named. Returns 0 on failure.
GLuint shader_build(const ShaderDef *def, Problem *problem);
