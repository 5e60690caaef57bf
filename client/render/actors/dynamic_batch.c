#include "client/render/actors/dynamic_batch.h"

#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

// Triangles in world space, collected afresh in every frame.
typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count, vertex_capacity;
    int index_count, index_capacity;
    Mesh mesh;
} BatchBuffer;

// One part of a model that has meshes of its own.
typedef struct {
    const Mesh *mesh;
    const Material *material; // NULL for a shadow.
    Instance instance;
} MeshDraw;

enum { SHADOW_BUFFER = FINISH_COUNT, BUFFER_COUNT };

struct DynamicBatch {
    const Material *materials[FINISH_COUNT];
    BatchBuffer buffers[BUFFER_COUNT];
    MeshDraw *draws;
    int draw_count, draw_capacity;
};

DynamicBatch *dynamic_batch_create(Materials *materials, Problem *problem) {
    static const char *const names[FINISH_COUNT] = {"matte", "glossy", "metal"};
    DynamicBatch *batch = memory_allocate(1, sizeof *batch);
    for (int finish = 0; finish < FINISH_COUNT; finish++) {
        batch->materials[finish] = materials_get(materials, names[finish], problem);
        if (batch->materials[finish] == NULL) {
            free(batch);
            return NULL;
        }
    }
    for (int i = 0; i < BUFFER_COUNT; i++) {
        batch->buffers[i].mesh = mesh_create(&(MeshDef){0});
    }
    return batch;
}

void dynamic_batch_destroy(DynamicBatch *batch) {
    if (batch == NULL) {
        return;
    }
    free(batch->draws);
    for (int i = 0; i < BUFFER_COUNT; i++) {
        free(batch->buffers[i].vertices);
        free(batch->buffers[i].indices);
        mesh_destroy(&batch->buffers[i].mesh);
    }
    free(batch);
}

static void *with_room(void *items, int *capacity, int count, size_t size) {
    if (count <= *capacity) {
        return items;
    }
    *capacity = 2 * count;
    return memory_resize(items, *capacity, size);
}

static void add_section(BatchBuffer *buffer, const Model *model, const ModelSection *section,
                        const Pose *pose) {
    buffer->indices = with_room(buffer->indices, &buffer->index_capacity,
                                buffer->index_count + section->index_count, sizeof(uint32_t));
    buffer->vertices = with_room(buffer->vertices, &buffer->vertex_capacity,
                                 buffer->vertex_count + section->vertex_count, sizeof(Vertex));
    for (int i = 0; i < section->index_count; i++) {
        buffer->indices[buffer->index_count++] =
            model->indices[section->first_index + i] - section->first_vertex + buffer->vertex_count;
    }
    // Joints scale almost uniformly, so the same matrix is good enough for the normals.
    mat4s transform = pose_transform(pose, model, section->part);
    for (int i = 0; i < section->vertex_count; i++) {
        Vertex *vertex = &buffer->vertices[buffer->vertex_count++];
        *vertex = model->vertices[section->first_vertex + i];
        glm_mat4_mulv3(transform.raw, vertex->position, 1, vertex->position);
        glm_mat4_mulv3(transform.raw, vertex->normal, 0, vertex->normal);
        for (int channel = 0; channel < 3; channel++) {
            vertex->colour[channel] *= glm_lerp(1, pose->tint.raw[channel], vertex->tint_share);
        }
        // A joint may dim a part's glow, but not below zero.
        vertex->glow = fmaxf(vertex->glow + pose->joints[section->part].glow, 0);
    }
}

static void add_mesh(DynamicBatch *batch, const Model *model, const ModelMesh *mesh,
                     const Pose *pose, bool as_shadow) {
    Instance instance = instance_at(pose_transform(pose, model, mesh->part));
    vector_store(pose->tint, instance.tint);
    instance.glow = fmaxf(pose->joints[mesh->part].glow, -mesh->least_glow);
    batch->draws =
        with_room(batch->draws, &batch->draw_capacity, batch->draw_count + 1, sizeof(MeshDraw));
    batch->draws[batch->draw_count++] =
        as_shadow ? (MeshDraw){&mesh->shadow, NULL, instance}
                  : (MeshDraw){&mesh->mesh, batch->materials[mesh->finish], instance};
}

static void add_model(DynamicBatch *batch, const Model *model, const Pose *pose, bool as_shadow) {
    for (int i = 0; i < model->mesh_count; i++) {
        if (!pose->joints[model->meshes[i].part].hidden) {
            add_mesh(batch, model, &model->meshes[i], pose, as_shadow);
        }
    }
    for (int i = 0; model->mesh_count == 0 && i < model->section_count; i++) {
        const ModelSection *section = &model->sections[i];
        if (!pose->joints[section->part].hidden) {
            int buffer = as_shadow ? SHADOW_BUFFER : (int)section->finish;
            add_section(&batch->buffers[buffer], model, section, pose);
        }
    }
}

void dynamic_batch_add(DynamicBatch *batch, const Model *model, const Pose *pose) {
    add_model(batch, model, pose, false);
}

void dynamic_batch_add_shadow(DynamicBatch *batch, const Model *model, const Pose *pose) {
    add_model(batch, model, pose, true);
}

void dynamic_batch_submit(DynamicBatch *batch, Scene *scene) {
    for (int i = 0; i < batch->draw_count; i++) {
        const MeshDraw *draw = &batch->draws[i];
        if (draw->material == NULL) {
            scene_add_shadow(scene, draw->mesh, &draw->instance);
        } else {
            scene_add(scene, draw->mesh, draw->material, &draw->instance);
        }
    }
    batch->draw_count = 0;
    Instance in_place = instance_at(glms_mat4_identity());
    for (int i = 0; i < BUFFER_COUNT; i++) {
        BatchBuffer *buffer = &batch->buffers[i];
        if (buffer->index_count == 0) {
            continue;
        }
        mesh_refill(&buffer->mesh, &(MeshDef){buffer->vertices, buffer->vertex_count,
                                              buffer->indices, buffer->index_count});
        buffer->vertex_count = buffer->index_count = 0;
        if (i == SHADOW_BUFFER) {
            scene_add_shadow(scene, &buffer->mesh, &in_place);
        } else {
            scene_add(scene, &buffer->mesh, batch->materials[i], &in_place);
        }
    }
}

Instance instance_at(mat4s place) {
    Instance instance = {.tint = {1, 1, 1}};
    memcpy(instance.transform, place.raw, sizeof instance.transform);
    return instance;
}
