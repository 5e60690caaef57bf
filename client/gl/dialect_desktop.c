#include "client/gl/dialect.h"

const GlDialect gl_dialect = {
    .shader_preamble = "#version 330 core\n",
    .has_uniform_initialisers = true,
    .has_wireframe = true,
    .filterable_float_format = GL_RGBA32F,
    .renderer_name = GL_RENDERER,
};

void gl_set_wireframe(bool wireframe) {
    glPolygonMode(GL_FRONT_AND_BACK, wireframe ? GL_LINE : GL_FILL);
}

float gl_max_anisotropy(void) {
    float most = 0;
    if (GLAD_GL_EXT_texture_filter_anisotropic) {
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
    }
    return most;
}
