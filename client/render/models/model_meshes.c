#include "client/render/models/model_meshes.h"

#include "client/gl/texture.h"
#include "common/base/memory.h"

#include <stdlib.h>

enum { MOST_BATCHED_TRIANGLES = 20000 };

bool model_needs_meshes(const Model *model) {
    for (int i = 0; i < model->section_count; i++) {
        if (model->sections[i].texture > 0 || model->sections[i].sides > 1) {
            return true;
        }
    }
    return model->index_count / 3 > MOST_BATCHED_TRIANGLES;
}

static void upload_texture(ModelTexture *texture) {
    glGenTextures(1, &texture->id);
    texture_fill(texture->id, &texture->image);
    texture_set_filter(texture->id, FILTER_SMOOTH);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, texture->wrap[0]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, texture->wrap[1]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    texture->is_pixel_art ? GL_NEAREST : GL_LINEAR);
    image_destroy(&texture->image);
}

typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
} Triangles;

// The back of a face is a second face, wound and lit the other way.
static void add_side(Triangles *out, const Model *model, const ModelSection *section,
                     bool is_back) {
    out->indices =
        memory_resize(out->indices, out->index_count + section->index_count, sizeof(uint32_t));
    out->vertices =
        memory_resize(out->vertices, out->vertex_count + section->vertex_count, sizeof(Vertex));
    for (int i = 0; i < section->index_count; i++) {
        int from = section->first_index + (is_back ? section->index_count - 1 - i : i);
        out->indices[out->index_count++] =
            model->indices[from] - section->first_vertex + out->vertex_count;
    }
    for (int i = 0; i < section->vertex_count; i++) {
        Vertex *vertex = &out->vertices[out->vertex_count++];
        *vertex = model->vertices[section->first_vertex + i];
        glm_vec3_scale(vertex->normal, is_back ? -1 : 1, vertex->normal);
    }
}

static bool share_a_mesh(const ModelSection *a, const ModelSection *b, bool is_rigid) {
    return a->texture == b->texture && (is_rigid || (a->part == b->part && a->finish == b->finish));
}

static ModelMesh mesh_of_sections_like(const Model *model, const ModelSection *first,
                                       bool is_rigid) {
    ModelMesh out = {.part = first->part, .finish = first->finish, .least_glow = INFINITY};
    Triangles triangles = {0};
    int front_index_count = 0;
    for (int side = 0; side < 2; side++) {
        front_index_count = triangles.index_count;
        for (const ModelSection *section = first; section < model->sections + model->section_count;
             section++) {
            if (side < section->sides && share_a_mesh(first, section, is_rigid)) {
                add_side(&triangles, model, section, side > 0);
                out.least_glow = fminf(out.least_glow, model->vertices[section->first_vertex].glow);
            }
        }
    }
    out.mesh = out.shadow = mesh_create(&(MeshDef){triangles.vertices, triangles.vertex_count,
                                                   triangles.indices, triangles.index_count});
    // The shadow map holds back faces only, so a lit face's own back would shade it.
    out.shadow.index_count = front_index_count;
    out.mesh.texture = first->texture > 0 ? model->textures[first->texture - 1].id : 0;
    free(triangles.vertices);
    free(triangles.indices);
    return out;
}

void model_upload(Model *model, bool is_rigid) {
    for (int i = 0; i < model->texture_count; i++) {
        upload_texture(&model->textures[i]);
    }
    for (int i = 0; i < model->section_count; i++) {
        int earlier = 0;
        while (!share_a_mesh(&model->sections[earlier], &model->sections[i], is_rigid)) {
            earlier++;
        }
        if (earlier == i) {
            model->meshes = memory_resize(model->meshes, model->mesh_count + 1, sizeof(ModelMesh));
            model->meshes[model->mesh_count++] =
                mesh_of_sections_like(model, &model->sections[i], is_rigid);
        }
    }
}
