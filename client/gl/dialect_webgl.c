#include "client/gl/dialect.h"

#include "client/gl/debug_output.h"

#include <string.h>

enum { UNMASKED_RENDERER_WEBGL = 0x9246 }; // From WEBGL_debug_renderer_info.

const GlDialect gl_dialect = {
    // Only flat shapes use `noperspective`, to which it makes no difference but in speed.
    .shader_preamble = "#version 300 es\n"
                       "precision highp float;\n"
                       "precision highp int;\n"
                       "precision highp sampler2D;\n"
                       "precision highp sampler2DShadow;\n"
                       "precision highp samplerCube;\n"
                       "#define noperspective\n",
    .filterable_float_format = GL_RGBA16F, // Most phones cannot filter 32-bit floats.
    .renderer_name = UNMASKED_RENDERER_WEBGL,
};

void gl_set_wireframe(bool wireframe) {
    (void)wireframe;
}

float gl_max_anisotropy(void) {
    float most = 0;
    if (strstr((const char *)glGetString(GL_EXTENSIONS), "texture_filter_anisotropic") != NULL) {
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
    }
    return most;
}

// The browser reports mistakes on its own console.
// NOLINTNEXTLINE(readability-non-const-parameter): the desktop's version writes to it.
void gl_debug_output_start(atomic_int *count) {
    (void)count;
}
