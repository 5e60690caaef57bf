#include "client/render/actors/figures.h"

#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

// Triangles in the space of the world, gathered anew for every frame.
typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count, vertex_capacity;
    int index_count, index_capacity;
    Mesh mesh;
} Batch;

enum { SHADOW_BATCH = FINISH_COUNT, BATCH_COUNT };

struct Figures {
    const Material *materials[FINISH_COUNT];
    Batch batches[BATCH_COUNT];
};

Figures *figures_create(Materials *materials, Problem *problem) {
    static const char *const names[FINISH_COUNT] = {"matte", "glossy", "metal"};
    Figures *figures = memory_allocate(1, sizeof *figures);
    for (int finish = 0; finish < FINISH_COUNT; finish++) {
        figures->materials[finish] = materials_get(materials, names[finish], problem);
        if (figures->materials[finish] == NULL) {
            free(figures);
            return NULL;
        }
    }
    for (int i = 0; i < BATCH_COUNT; i++) {
        figures->batches[i].mesh = mesh_create(&(MeshDef){0});
    }
    return figures;
}

void figures_destroy(Figures *figures) {
    for (int i = 0; figures != NULL && i < BATCH_COUNT; i++) {
        free(figures->batches[i].vertices);
        free(figures->batches[i].indices);
        mesh_destroy(&figures->batches[i].mesh);
    }
    free(figures);
}

static void *with_room(void *items, int *capacity, int count, size_t size) {
    if (count <= *capacity) {
        return items;
    }
    *capacity = 2 * count;
    return memory_resize(items, *capacity, size);
}

static void add_section(Batch *batch, const Model *model, const Section *section,
                        const Pose *pose) {
    batch->indices = with_room(batch->indices, &batch->index_capacity,
                               batch->index_count + section->index_count, sizeof(uint32_t));
    batch->vertices = with_room(batch->vertices, &batch->vertex_capacity,
                                batch->vertex_count + section->vertex_count, sizeof(Vertex));
    for (int i = 0; i < section->index_count; i++) {
        batch->indices[batch->index_count++] =
            model->indices[section->first_index + i] - section->first_vertex + batch->vertex_count;
    }
    // Joints swell so evenly that the same matrix does for the normals.
    mat4s transform = pose_transform(pose, model, section->part);
    for (int i = 0; i < section->vertex_count; i++) {
        Vertex *vertex = &batch->vertices[batch->vertex_count++];
        *vertex = model->vertices[section->first_vertex + i];
        glm_mat4_mulv3(transform.raw, vertex->position, 1, vertex->position);
        glm_mat4_mulv3(transform.raw, vertex->normal, 0, vertex->normal);
        for (int channel = 0; channel < 3; channel++) {
            vertex->colour[channel] *= glm_lerp(1, pose->tint.raw[channel], vertex->tint_share);
        }
        vertex->glow += pose->joints[section->part].glow;
    }
}

static void add_model(Figures *figures, const Model *model, const Pose *pose, bool as_shadow) {
    for (int i = 0; i < model->section_count; i++) {
        const Section *section = &model->sections[i];
        if (!pose->joints[section->part].hidden) {
            int batch = as_shadow ? SHADOW_BATCH : (int)section->finish;
            add_section(&figures->batches[batch], model, section, pose);
        }
    }
}

void figures_add(Figures *figures, const Model *model, const Pose *pose) {
    add_model(figures, model, pose, false);
}

void figures_add_shadow(Figures *figures, const Model *model, const Pose *pose) {
    add_model(figures, model, pose, true);
}

static void refill(GLuint buffer, const void *items, int count, size_t size) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)(count * size), items, GL_STREAM_DRAW);
}

void figures_submit(Figures *figures, Scene *scene) {
    Instance in_place = instance_at(glms_mat4_identity());
    for (int i = 0; i < BATCH_COUNT; i++) {
        Batch *batch = &figures->batches[i];
        if (batch->index_count == 0) {
            continue;
        }
        refill(batch->mesh.vertices, batch->vertices, batch->vertex_count, sizeof(Vertex));
        refill(batch->mesh.indices, batch->indices, batch->index_count, sizeof(uint32_t));
        batch->mesh.index_count = batch->index_count;
        batch->vertex_count = batch->index_count = 0;
        if (i == SHADOW_BATCH) {
            scene_add_shadow(scene, &batch->mesh, &in_place);
        } else {
            scene_add(scene, &batch->mesh, figures->materials[i], &in_place, CASTS_NO_SHADOW);
        }
    }
}

Instance instance_at(mat4s place) {
    Instance instance = {.tint = {1, 1, 1}};
    memcpy(instance.transform, place.raw, sizeof instance.transform);
    return instance;
}
