// Where OpenGL 3.3 and WebGL 2 differ. The build chooses dialect_desktop.c or dialect_webgl.c.
#pragma once

#include <glad/gl.h>

#include <stdbool.h>

typedef struct {
    const char *shader_preamble;
    bool has_uniform_initialisers;
    bool has_wireframe;
    GLenum filterable_float_format; // For a texture with four channels.
    GLenum renderer_name;           // What glGetString takes for the name of the graphics card.
} GlDialect;

extern const GlDialect gl_dialect;

// WebGL cannot draw triangles as lines, so there it does nothing.
void gl_set_wireframe(bool wireframe);

// The most samples that anisotropic filtering can take, or 0 if there is no such filtering.
float gl_max_anisotropy(void);
