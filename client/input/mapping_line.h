// A gamepad mapping is one line in SDL's format:
//
//     030000005e040000120b000009050000,Xbox Series,a:b0,b:b1,leftx:a0,dpup:h0.1,platform:Linux,
#pragma once

#include "common/base/problem.h"

enum { MAPPING_CAPACITY = 1024 }; // GLFW ignores a longer line.

typedef struct {
    char text[MAPPING_CAPACITY];
} MappingLine;

// Rewrites a line as GLFW needs it; `out` is empty if it holds no mapping. False for a line with a
// fault, of which `out` still has whatever could be understood.
bool mapping_line_clean(const char *line, MappingLine *out, Problem *problem);
