// What kind of driver the current OpenGL context has.
#pragma once

#include <stdbool.h>

// Whether it is a software renderer, such as llvmpipe.
bool gl_driver_is_software(void);
