#include "tests/image/set.h"

#include "common/base/memory.h"
#include "tests/support/test.h"

#include <stdlib.h>

int set_open(void **state) {
    Set *set = *state = memory_allocate(1, sizeof *set);
    Problem problem;
    if (!studio_open(&set->studio, SET_WIDTH, SET_HEIGHT, NULL, &problem)) {
        fail_msg("%s", problem.text);
    }
    return 0;
}

int set_close(void **state) {
    Set *set = *state;
    image_destroy(&set->picture);
    maze_destroy(&set->level.maze);
    studio_close(&set->studio);
    free(set);
    return 0;
}

Set *set_reset(void **state, Quality quality) {
    Set *set = *state;
    maze_destroy(&set->level.maze);
    set->level = (Level){.number = 1, .scenery_seed = 1, .maze = maze_create(ROOM_SIDE, ROOM_SIDE)};
    for (int i = 0; i < ROOM_SIDE * (ROOM_SIDE - 1); i++) {
        maze_open(&set->level.maze, cell_at(i % ROOM_SIDE, i / ROOM_SIDE), SOUTH);
        maze_open(&set->level.maze, cell_at(i / ROOM_SIDE, i % ROOM_SIDE), EAST);
    }
    set->view = (View){.level = &set->level, .time = 1};
    set->studio.camera = (Camera){.vertical_fov = glm_rad(60)};
    RenderOptions *options = &set->studio.options;
    *options = render_options_default();
    options->quality = quality;
    options->theme = THEME_PLAINS;
    options->ambient = 0.3F;
    options->sun = options->point_lights = options->spotlight = options->fog = 0;
    options->flares = false;
    return set;
}

void set_aim(Set *set, vec3s from, vec3s at) {
    Camera *camera = &set->studio.camera;
    vec3s way = glms_vec3_sub(at, from);
    vector_store(from, camera->position);
    camera->yaw = atan2f(way.x, -way.z);
    camera->pitch = atan2f(way.y, hypotf(way.x, way.z));
}

void set_place_subject(Set *set, vec3s position, float yaw) {
    set->view.subject = (ViewEntity){.id = 1, .yaw = yaw};
    vector_store(position, set->view.subject.position);
    set->studio.camera.shows_subject = true;
}

void set_place_lamp(Set *set, vec3s position) {
    const Camera *camera = &set->studio.camera;
    vec3s offset = glms_vec3_sub(position, vector_of(camera->position));
    set->studio.options.point_lights = 1;
    set->studio.options.lamp = (Lamp){
        .on = true,
        .offset = {glms_vec3_dot(offset, vector_toward(camera->yaw + GLM_PI_2f, 0)),
                   glms_vec3_dot(offset, vector_toward(camera->yaw, camera->pitch + GLM_PI_2f)),
                   glms_vec3_dot(offset, vector_toward(camera->yaw, camera->pitch))},
        .colour = {1, 1, 1},
        .strength = 8,
    };
}

void set_add_entity(Set *set, EntityKind kind, vec3s position) {
    ViewEntity *entity = &set->view.entities[set->view.entity_count++];
    *entity = (ViewEntity){.id = (EntityId)(MAX_PLAYERS + set->view.entity_count), .kind = kind};
    vector_store(position, entity->position);
}

float set_parameter(Set *set, const char *material, const char *name, float value) {
    Problem problem;
    Parameter *parameter = material_parameter(
        materials_get(renderer_materials(set->studio.renderer), material, &problem), name);
    float before = parameter->value[0];
    parameter->value[0] = value;
    return before;
}

vec3s image_colour(const Image *image, int x, int y) {
    assert_in_range(x, 0, image->width - 1);
    assert_in_range(y, 0, image->height - 1);
    const uint8_t *pixel = &image->pixels[4 * (y * image->width + x)];
    return vector(pixel[0], pixel[1], pixel[2]);
}

static float brightness_of(vec3s colour) {
    return (colour.x + colour.y + colour.z) / 3;
}

float image_brightness(const Image *image, int x, int y) {
    return brightness_of(image_colour(image, x, y));
}

void set_shoot(Set *set) {
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    image_destroy(&set->picture);
    set->picture = studio_shoot(&set->studio, &set->view);

    int undrawn = 0;
    for (int i = 0; i < SET_WIDTH * SET_HEIGHT; i++) {
        undrawn += memcmp(&set->picture.pixels[4 * i], "\xff\x00\xff", 3) == 0;
    }
    assert_in_range(undrawn, 0, 3); // Where two meshes meet, rounding can skip a pixel.
    assert_int_equal(renderer_statistics(set->studio.renderer).gl_messages, 0);
    Problem message;
    if (renderer_take_message(set->studio.renderer, &message)) {
        fail_msg("%s", message.text);
    }
}

vec3s set_colour_at(Set *set, vec3s point) {
    enum { SIDE = 5 };
    set_shoot(set);
    float screen[2];
    assert_true(studio_project(&set->studio, point.raw, screen));
    int left = (int)(screen[0] * SET_WIDTH) - SIDE / 2;
    int top = (int)(screen[1] * SET_HEIGHT) - SIDE / 2;
    vec3s sum = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        sum = glms_vec3_add(sum, image_colour(&set->picture, left + i % SIDE, top + i / SIDE));
    }
    return glms_vec3_divs(sum, SIDE * SIDE);
}

float set_brightness_at(Set *set, vec3s point) {
    return brightness_of(set_colour_at(set, point));
}

float set_change(Set *set) {
    Image before = set->picture;
    set->picture = (Image){0};
    set_shoot(set);
    int changed = 0;
    for (int i = 0; i < SET_WIDTH * SET_HEIGHT; i++) {
        changed +=
            glms_vec3_distance(image_colour(&before, i % SET_WIDTH, i / SET_WIDTH),
                               image_colour(&set->picture, i % SET_WIDTH, i / SET_WIDTH)) > 10;
    }
    image_destroy(&before);
    return (float)changed / (SET_WIDTH * SET_HEIGHT);
}

void assert_less_at(float smaller, float larger, const char *claim, int line) {
    if (!(smaller < larger)) {
        fail_msg("Line %d: %s, but they are %g and %g", line, claim, (double)smaller,
                 (double)larger);
    }
}
