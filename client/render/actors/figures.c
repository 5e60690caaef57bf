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
} Gathering;

enum { SHADOW_GATHERING = FINISH_COUNT, GATHERING_COUNT };

struct Figures {
    const Material *materials[FINISH_COUNT];
    Gathering gatherings[GATHERING_COUNT];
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
    for (int i = 0; i < GATHERING_COUNT; i++) {
        figures->gatherings[i].mesh = mesh_create(&(MeshDef){0});
    }
    return figures;
}

void figures_destroy(Figures *figures) {
    for (int i = 0; figures != NULL && i < GATHERING_COUNT; i++) {
        free(figures->gatherings[i].vertices);
        free(figures->gatherings[i].indices);
        mesh_destroy(&figures->gatherings[i].mesh);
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

static void add_section(Gathering *gathering, const Model *model, const Section *section,
                        const Pose *pose) {
    gathering->indices = with_room(gathering->indices, &gathering->index_capacity,
                                   gathering->index_count + section->index_count, sizeof(uint32_t));
    gathering->vertices =
        with_room(gathering->vertices, &gathering->vertex_capacity,
                  gathering->vertex_count + section->vertex_count, sizeof(Vertex));
    for (int i = 0; i < section->index_count; i++) {
        gathering->indices[gathering->index_count++] = model->indices[section->first_index + i] -
                                                       section->first_vertex +
                                                       gathering->vertex_count;
    }
    // Joints swell so evenly that the same matrix does for the normals.
    mat4s transform = pose_transform(pose, model, section->part);
    for (int i = 0; i < section->vertex_count; i++) {
        Vertex *vertex = &gathering->vertices[gathering->vertex_count++];
        *vertex = model->vertices[section->first_vertex + i];
        glm_mat4_mulv3(transform.raw, vertex->position, 1, vertex->position);
        glm_mat4_mulv3(transform.raw, vertex->normal, 0, vertex->normal);
        for (int channel = 0; channel < 3; channel++) {
            vertex->colour[channel] *= glm_lerp(1, pose->tint.raw[channel], vertex->tint_share);
        }
        // A joint may dim a part, but the shaders cannot tone-map less than no light.
        vertex->glow = fmaxf(vertex->glow + pose->joints[section->part].glow, 0);
    }
}

static void add_model(Figures *figures, const Model *model, const Pose *pose, bool as_shadow) {
    for (int i = 0; i < model->section_count; i++) {
        const Section *section = &model->sections[i];
        if (!pose->joints[section->part].hidden) {
            int gathering = as_shadow ? SHADOW_GATHERING : (int)section->finish;
            add_section(&figures->gatherings[gathering], model, section, pose);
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
    for (int i = 0; i < GATHERING_COUNT; i++) {
        Gathering *gathering = &figures->gatherings[i];
        if (gathering->index_count == 0) {
            continue;
        }
        refill(gathering->mesh.vertices, gathering->vertices, gathering->vertex_count,
               sizeof(Vertex));
        refill(gathering->mesh.indices, gathering->indices, gathering->index_count,
               sizeof(uint32_t));
        gathering->mesh.index_count = gathering->index_count;
        gathering->vertex_count = gathering->index_count = 0;
        if (i == SHADOW_GATHERING) {
            scene_add_shadow(scene, &gathering->mesh, &in_place);
        } else {
            scene_add(scene, &gathering->mesh, figures->materials[i], &in_place, CASTS_NO_SHADOW);
        }
    }
}

Instance instance_at(mat4s place) {
    Instance instance = {.tint = {1, 1, 1}};
    memcpy(instance.transform, place.raw, sizeof instance.transform);
    return instance;
}
