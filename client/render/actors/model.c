#include "client/render/actors/model.h"

#include <stdlib.h>

void model_destroy(Model *model) {
    for (int i = 0; i < model->mesh_count; i++) {
        mesh_destroy(&model->meshes[i].mesh);
    }
    for (int i = 0; i < model->texture_count; i++) {
        image_destroy(&model->textures[i].image);
        if (model->textures[i].id != 0) {
            glDeleteTextures(1, &model->textures[i].id);
        }
    }
    free(model->meshes);
    free(model->textures);
    free(model->vertices);
    free(model->indices);
    free(model->sections);
    *model = (Model){.skeleton = model->skeleton};
}

Bounds model_bounds(const Model *model, int part) {
    Bounds bounds = {0};
    bool empty = true;
    for (int s = 0; s < model->section_count; s++) {
        const ModelSection *section = &model->sections[s];
        if (part != WHOLE_MODEL && part != section->part) {
            continue;
        }
        for (int i = 0; i < section->vertex_count; i++) {
            vec3s point = vector_of(model->vertices[section->first_vertex + i].position);
            bounds.low = empty ? point : glms_vec3_minv(bounds.low, point);
            bounds.high = empty ? point : glms_vec3_maxv(bounds.high, point);
            empty = false;
        }
    }
    return bounds;
}

Pose pose_at(vec3s position, float yaw) {
    return (Pose){.place = glms_rotate_y(glms_translate_make(position), GLM_PIf - yaw),
                  .tint = glms_vec3_one()};
}

static mat4s joint_transform(const Joint *joint, vec3s pivot) {
    mat4s transform = glms_translate_make(glms_vec3_add(pivot, joint->shift));
    transform = glms_rotate_y(transform, joint->turn.y);
    transform = glms_rotate_x(transform, joint->turn.x);
    transform = glms_rotate_z(transform, joint->turn.z);
    transform = glms_scale(transform, glms_vec3_adds(joint->swell, 1));
    return glms_translate(transform, glms_vec3_negate(pivot));
}

mat4s pose_transform(const Pose *pose, const Model *model, int part) {
    mat4s transform = joint_transform(&pose->joints[part], model->pivots[part]);
    while (part != 0) {
        part = model->skeleton->parts[part].parent;
        transform =
            glms_mat4_mul(joint_transform(&pose->joints[part], model->pivots[part]), transform);
    }
    return glms_mat4_mul(pose->place, transform);
}

vec3s pose_aim(const Pose *pose, const Model *model, int part, vec3s target) {
    mat4s carrier = pose_transform(pose, model, model->skeleton->parts[part].parent);
    vec3s pivot = glms_vec3_add(model->pivots[part], pose->joints[part].shift);
    vec3s way = glms_vec3_sub(glms_mat4_mulv3(glms_mat4_inv(carrier), target, 1), pivot);
    return vector(-atan2f(way.y, hypotf(way.x, way.z)), atan2f(way.x, way.z), 0);
}
