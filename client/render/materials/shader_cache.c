#include "client/render/materials/shader_cache.h"

#include "client/gl/shader.h"
#include "client/overrides/asset_name.h"
#include "common/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SHADERS = 32, MAX_UNIFORMS = MATERIAL_MAX_PARAMETERS + MATERIAL_MAX_TEXTURES };

// A shader has a variant for each quality, and then one for each quality with a mesh's texture.
enum { VARIANT_COUNT = 2 * QUALITY_COUNT };

// A uniform that a material can set.
typedef struct {
    char name[ASSET_NAME_CAPACITY];
    GLint location;
    int size;         // The number of floats, or 0 for a texture.
    float initial[4]; // The shader's own default, for materials that leave it out.
} Uniform;

typedef struct {
    bool tried;
    GLuint id; // 0 if it has not been built, or failed to build.
    int uniform_count;
    Uniform uniforms[MAX_UNIFORMS];
} Program;

typedef struct {
    char name[ASSET_NAME_CAPACITY];
    Program variants[VARIANT_COUNT];
} Shader;

struct ShaderCache {
    Assets *assets;
    int count;
    Shader shaders[MAX_SHADERS];
};

ShaderCache *shader_cache_create(Assets *assets) {
    ShaderCache *cache = memory_allocate(1, sizeof *cache);
    cache->assets = assets;
    return cache;
}

void shader_cache_destroy(ShaderCache *cache) {
    for (int i = 0; i < cache->count; i++) {
        for (int variant = 0; variant < VARIANT_COUNT; variant++) {
            if (cache->shaders[i].variants[variant].id != 0) { // There may be no OpenGL.
                glDeleteProgram(cache->shaders[i].variants[variant].id);
            }
        }
    }
    free(cache);
}

bool shader_cache_find(ShaderCache *cache, const char *name, int *index, Problem *problem) {
    for (*index = 0; *index < cache->count; ++*index) {
        if (strcmp(cache->shaders[*index].name, name) == 0) {
            return true;
        }
    }
    char file[sizeof(Path) + 2 * ASSET_NAME_CAPACITY];
    snprintf(file, sizeof file, "%s/shaders/%s.frag", cache->assets->game.text, name);
    if (strlen(name) >= ASSET_NAME_CAPACITY || !file_exists(file)) {
        snprintf(file, sizeof file, "%s/shaders", cache->assets->game.text);
        return problem_set(problem, "there is no shader called \"%s\".%s", name,
                           asset_name_hint(file, name).text);
    }
    if (cache->count == MAX_SHADERS) {
        return problem_set(problem, "more than %d shaders are in use", MAX_SHADERS);
    }
    snprintf(cache->shaders[cache->count++].name, ASSET_NAME_CAPACITY, "%s", name);
    return true;
}

int shader_shared_unit(const char *sampler) {
    static const char *const names[UNIT_MATERIAL] = {"sky_map", "light_field", "shadow_map",
                                                     "mesh_map"};
    for (int unit = 0; unit < UNIT_MATERIAL; unit++) {
        if (strcmp(sampler, names[unit]) == 0) {
            return unit;
        }
    }
    return -1;
}

static void learn_uniform(Program *program, GLuint index) {
    Uniform uniform = {0};
    GLint length = 0;
    GLenum type = 0;
    glGetActiveUniform(program->id, index, sizeof uniform.name, NULL, &length, &type, uniform.name);
    uniform.location = glGetUniformLocation(program->id, uniform.name);
    if (uniform.location < 0 || program->uniform_count == MAX_UNIFORMS) {
        return; // The members of a block have no location.
    }
    if (shader_shared_unit(uniform.name) >= 0) {
        glUniform1i(uniform.location, shader_shared_unit(uniform.name));
        return;
    }
    uniform.size = (type == GL_FLOAT) + 2 * (type == GL_FLOAT_VEC2) + 3 * (type == GL_FLOAT_VEC3) +
                   4 * (type == GL_FLOAT_VEC4);
    if (uniform.size > 0) {
        glGetUniformfv(program->id, uniform.location, uniform.initial);
    }
    if (uniform.size > 0 || type == GL_SAMPLER_2D) {
        program->uniforms[program->uniform_count++] = uniform;
    }
}

static bool build(const ShaderCache *cache, Shader *shader, int variant, Problem *problem) {
    char vertex[2 * ASSET_NAME_CAPACITY];
    char fragment[2 * ASSET_NAME_CAPACITY];
    char defines[128];
    snprintf(vertex, sizeof vertex, "%s.vert", shader->name);
    snprintf(fragment, sizeof fragment, "%s.frag", shader->name);
    snprintf(defines, sizeof defines,
             "#define LOW %d\n#define MEDIUM %d\n#define HIGH %d\n#define QUALITY %d\n%s",
             QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, variant % QUALITY_COUNT,
             variant >= QUALITY_COUNT ? "#define TEXTURED\n" : "");
    Program *program = &shader->variants[variant];
    program->tried = true;
    GLuint id =
        shader_build(&(ShaderDef){cache->assets->game.text, vertex, fragment, defines}, problem);
    if (id == 0) {
        return false;
    }

    glDeleteProgram(program->id);
    *program = (Program){.tried = true, .id = id};
    glUseProgram(id);
    GLuint block = glGetUniformBlockIndex(id, "Frame");
    if (block != GL_INVALID_INDEX) {
        glUniformBlockBinding(id, block, FRAME_BINDING);
    }
    GLint count = 0;
    glGetProgramiv(id, GL_ACTIVE_UNIFORMS, &count);
    for (int i = 0; i < count; i++) {
        learn_uniform(program, i);
    }
    return true;
}

static const Program *program_for(ShaderCache *cache, const Material *material, int variant) {
    Shader *shader = &cache->shaders[material->shader];
    Problem problem;
    if (!shader->variants[variant].tried && !build(cache, shader, variant, &problem)) {
        assets_leave_message(cache->assets, &problem);
    }
    return &shader->variants[variant];
}

static void set_parameter(const Uniform *uniform, const Material *material) {
    const float *value = uniform->initial;
    for (int i = 0; i < material->parameter_count; i++) {
        if (strcmp(material->parameters[i].name, uniform->name) == 0) {
            value = material->parameters[i].value;
        }
    }
    const PFNGLUNIFORM1FVPROC setters[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    setters[uniform->size - 1](uniform->location, 1, value);
}

static void set_texture(const Uniform *uniform, const Material *material) {
    int index = material_texture_index(material, uniform->name);
    if (index >= 0) {
        glUniform1i(uniform->location, UNIT_MATERIAL + index);
        glActiveTexture(GL_TEXTURE0 + UNIT_MATERIAL + index);
        cached_texture_bind(material->textures[index].texture);
    }
}

bool shader_cache_use(ShaderCache *cache, const Material *material, Quality quality,
                      GLuint mesh_texture) {
    const Program *program =
        program_for(cache, material, (int)quality + (mesh_texture != 0 ? QUALITY_COUNT : 0));
    if (mesh_texture != 0) {
        glActiveTexture(GL_TEXTURE0 + UNIT_MESH);
        glBindTexture(GL_TEXTURE_2D, mesh_texture);
    }
    glUseProgram(program->id);
    for (int i = 0; i < program->uniform_count; i++) {
        if (program->uniforms[i].size > 0) {
            set_parameter(&program->uniforms[i], material);
        } else {
            set_texture(&program->uniforms[i], material);
        }
    }
    return program->id != 0;
}

bool shader_cache_reload(ShaderCache *cache, Problem *problem) {
    bool ok = true;
    for (int i = 0; i < cache->count; i++) {
        for (int variant = 0; variant < VARIANT_COUNT; variant++) {
            if (cache->shaders[i].variants[variant].tried) {
                ok &= build(cache, &cache->shaders[i], variant, problem);
            }
        }
    }
    return ok;
}
