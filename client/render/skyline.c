#include "client/render/skyline.h"

static const Skyline whole_picture = {{{-1, -1}}, {{1, 1}}};

static void include_point(Skyline *skyline, vec4s clip) {
    if (clip.w <= 0) {
        *skyline = whole_picture;
        return;
    }
    vec2s point = glms_vec2_clamp((vec2s){{clip.x / clip.w, clip.y / clip.w}}, -1, 1);
    skyline->low = glms_vec2_minv(skyline->low, point);
    skyline->high = glms_vec2_maxv(skyline->high, point);
}

// As much of the edge as is below the top of the picture.
static void include_edge(Skyline *skyline, vec4s from, vec4s to) {
    float from_room = from.w - from.y;
    float to_room = to.w - to.y;
    if (from_room > 0) {
        include_point(skyline, from);
    }
    if ((from_room > 0) != (to_room > 0)) {
        include_point(skyline, glms_vec4_lerp(from, to, from_room / (from_room - to_room)));
    }
}

// A line of sight can only leave by the open top of a cell in sight.
Skyline skyline_find(const Visibility *visibility, mat4s world_to_clip) {
    if (visibility->sees_outside) {
        return whole_picture;
    }
    Skyline skyline = {whole_picture.high, whole_picture.low};
    for (int i = 0; i < visibility->cells.count; i++) {
        vec4s corners[DIRECTION_COUNT];
        Cell joint = visibility->cells.cells[i];
        for (Direction side = NORTH; side <= WEST; side++) {
            vec3s corner = vector_along(layout_corner(joint), GLMS_YUP, WALL_TOP);
            corners[side] = glms_mat4_mulv(world_to_clip, glms_vec4(corner, 1));
            joint = cell_step(joint, (side + 1) % DIRECTION_COUNT);
        }
        for (Direction side = NORTH; side <= WEST; side++) {
            include_edge(&skyline, corners[side], corners[(side + 1) % DIRECTION_COUNT]);
        }
    }
    return skyline;
}
