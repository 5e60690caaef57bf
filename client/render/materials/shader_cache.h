// The shader programs that materials name. Each is built when it is first used at a quality.
#pragma once

#include "client/render/materials/material.h"

// The texture units that every shader shares. A material's own textures follow them.
enum { UNIT_SKY, UNIT_LIGHT_FIELD, UNIT_SHADOW_MAP, UNIT_MESH, UNIT_MATERIAL };

// The binding of the uniform block in shaders/lib/frame.glsl.
enum { FRAME_BINDING = 0 };

// A program that fails to build leaves a message with the assets, which must outlive the result.
ShaderCache *shader_cache_create(Assets *assets);
void shader_cache_destroy(ShaderCache *cache);

// Finds the index of shaders/NAME.vert with shaders/NAME.frag.
bool shader_cache_find(ShaderCache *cache, const char *name, int *index, Problem *problem);

// The unit of a sampler that every shader shares, or -1.
int shader_shared_unit(const char *sampler);

// Binds the material's program, textures and parameters, and the mesh's texture unless that is 0.
// False if the program does not build.
bool shader_cache_use(ShaderCache *cache, const Material *material, Quality quality,
                      GLuint mesh_texture);

// Builds every program in use again. One that fails stays as it was.
bool shader_cache_reload(ShaderCache *cache, Problem *problem);
