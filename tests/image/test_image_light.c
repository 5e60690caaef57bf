#include "tests/image/set.h"
#include "tests/support/test.h"

// The room reaches from 0 to 24 in x and z. Far from it there is only level ground.
static const vec3s open_ground = {{100, 0, 100}};
static const float sun_bearing = 284 * GLM_PIf / 180;

static vec3s above(vec3s point, float height) {
    return vector_along(point, GLMS_YUP, height);
}

static float gain_from_sun(Set *set, vec3s point) {
    set->studio.options.sun = 0;
    float without = set_brightness_at(set, point);
    set->studio.options.sun = 1;
    return set_brightness_at(set, point) - without;
}

static void a_wall_shades_the_ground_and_the_wall_behind_it(void **state) {
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Set *set = set_reset(state, quality);
        set_aim(set, vector(0, 8, 12), vector(-4, 0, 12));
        assert_less(20, gain_from_sun(set, vector(-4, 0, 12)));
        set_aim(set, vector(8, 8, 12), vector(4, 0, 12));
        assert_less(gain_from_sun(set, vector(4, 0, 12)), 2);
        set->studio.options.shadows = false;
        assert_less(20, gain_from_sun(set, vector(4, 0, 12)));

        // Across a corridor, the low sun reaches only the top of the wall.
        set->studio.options.shadows = true;
        maze_destroy(&set->level.maze);
        set->level.maze = maze_create(1, 3);
        maze_open(&set->level.maze, cell_at(0, 1), NORTH);
        maze_open(&set->level.maze, cell_at(0, 1), SOUTH);
        set_aim(set, vector(1, 2.5F, 9), vector(5.4F, 3, 10.6F));
        assert_less(20, gain_from_sun(set, vector(5.4F, 4.55F, 10.6F)));
        assert_less(gain_from_sun(set, vector(5.4F, 1.8F, 10.6F)), 2);
    }
}

static void a_snowman_throws_a_shadow_away_from_the_sun(void **state) {
    vec3s sunward = vector_along(open_ground, vector_toward(sun_bearing, 0), 4);
    vec3s leeward = vector_along(open_ground, vector_toward(sun_bearing, 0), -4);
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Set *set = set_reset(state, quality);
        set->studio.options.sun = 1;
        set_aim(set, glms_vec3_add(open_ground, vector(0, 10, 5)), open_ground);
        float lit_sunward = set_brightness_at(set, sunward);
        float lit_leeward = set_brightness_at(set, leeward);
        set_add_entity(set, ENTITY_SNOWMAN, open_ground);
        assert_less(set_brightness_at(set, leeward), 0.8F * lit_leeward);
        assert_float_equal(set_brightness_at(set, sunward), lit_sunward, 1);
    }
}

static void a_flat_shadow_stays_in_its_corridor(void **state) {
    const vec3s feet = {{3, 0, 9}};
    const vec3s beyond_the_wall = vector_along(feet, vector_toward(sun_bearing, 0), -5);
    Set *set = set_reset(state, QUALITY_LOW);
    maze_destroy(&set->level.maze);
    set->level.maze = maze_create(2, 3);
    for (int cell = 0; cell < 4; cell++) {
        maze_open(&set->level.maze, maze_cell(&set->level.maze, cell), SOUTH);
    }
    set->studio.options.sun = 1;
    set->studio.options.ambient = 1;
    set_aim(set, vector(6, 11, 10), vector(6, 0, 9));
    float lit_beyond = set_brightness_at(set, beyond_the_wall);
    set_add_entity(set, ENTITY_SNOWMAN, feet);
    assert_less(0, set_change(set));
    assert_float_equal(set_brightness_at(set, beyond_the_wall), lit_beyond, 0.5F);
}

static float gain_from_lamp(Set *set, vec3s lamp, vec3s point) {
    set_place_lamp(set, lamp);
    float with = set_brightness_at(set, point);
    set->studio.options.lamp.on = false;
    return with - set_brightness_at(set, point);
}

static void a_light_behind_a_wall_leaves_this_side_dark(void **state) {
    const vec3s ground = {{1.2F, 0, 9}};
    const vec3s wall = {{0.6F, 1.6F, 10.6F}};
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Set *set = set_reset(state, quality);
        set_aim(set, vector(6, 2.5F, 9), ground);
        assert_less(20, gain_from_lamp(set, vector(2, 2, 9), ground));
        assert_less(20, gain_from_lamp(set, vector(2, 2, 9), wall));
        assert_float_equal(gain_from_lamp(set, vector(-0.9F, 2, 9), ground), 0, 0.5F);
        assert_float_equal(gain_from_lamp(set, vector(-0.9F, 2, 9), wall), 0, 0.5F);
        set->level.maze.has_gate = true; // Takes that wall away.
        assert_less(20, gain_from_lamp(set, vector(-0.9F, 2, 9), ground));
    }
}

static void a_light_fades_with_distance(void **state) {
    Set *set = set_reset(state, QUALITY_LOW);
    set_aim(set, glms_vec3_add(open_ground, vector(0, 5, 5)), open_ground);
    float gains[3];
    for (int i = 0; i < 3; i++) {
        vec3s lamp = vector_along(above(open_ground, 2), GLMS_XUP, 1 + 2.5F * (float)(i * (i + 1)));
        gains[i] = gain_from_lamp(set, lamp, open_ground);
    }
    assert_less(gains[1], gains[0] / 2);
    assert_less(0.5F, gains[1]);
    assert_float_equal(gains[2], 0, 0.01F);
}

// Light worked out at the ground's vertices would be no brighter between them than on them.
static void a_lamp_lights_each_pixel_by_itself(void **state) {
    const vec3s vertex = {{99, 0, 99}};
    const vec3s between = {{99.6F, 0, 99.6F}};
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Set *set = set_reset(state, quality);
        set_aim(set, glms_vec3_add(between, vector(0, 3, 2)), between);
        vec3s lamp = above(between, 0.3F);
        assert_less(gain_from_lamp(set, lamp, vertex) + 15, gain_from_lamp(set, lamp, between));
    }
}

static void the_spotlight_turns_with_the_avatar_and_stops_at_walls(void **state) {
    const vec3s spot = {{3, 0, 9}};
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Set *set = set_reset(state, quality);
        set->studio.options.spotlight = 10;
        set_aim(set, vector(5, 9, 13), spot);
        float dark = set_brightness_at(set, spot);
        set_place_subject(set, vector(11, 0, 9), -GLM_PI_2f);
        assert_less(dark + 15, set_brightness_at(set, spot));
        set_place_subject(set, vector(11, 0, 9), 0);
        assert_float_equal(set_brightness_at(set, spot), dark, 0.5F);
        set_place_subject(set, vector(-5, 0, 9), GLM_PI_2f);
        assert_float_equal(set_brightness_at(set, spot), dark, 0.5F);
    }
}

// The mean x, in pixels from the picture's middle, of the light that a material's specular adds.
static float highlight_place(Set *set, const char *material) {
    float specular = set_parameter(set, material, "specular", 0);
    Image dull = studio_shoot(&set->studio, &set->view);
    set_parameter(set, material, "specular", 1);
    set_shoot(set);
    set_parameter(set, material, "specular", specular);
    float total = 0;
    float moment = 0;
    for (int i = 0; i < SET_WIDTH * SET_HEIGHT; i++) {
        int x = i % SET_WIDTH;
        float gain = image_brightness(&set->picture, x, i / SET_WIDTH) -
                     image_brightness(&dull, x, i / SET_WIDTH);
        total += gain * gain;
        moment += gain * gain * ((float)x - SET_WIDTH / 2.0F);
    }
    image_destroy(&dull);
    assert_less(1000, total);
    return moment / total;
}

static void a_highlight_moves_with_the_camera(void **state) {
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        Set *set = set_reset(state, quality);
        set_add_entity(set, ENTITY_MARBLE, open_ground);
        vec3s centre = above(open_ground, 0.6F);
        for (int side = -1; side <= 1; side += 2) {
            set_aim(set, glms_vec3_add(centre, vector(2 * (float)side, 1, 2)), centre);
            set_place_lamp(set, glms_vec3_add(centre, vector(0, 1, 4)));
            assert_less(4, highlight_place(set, "marble") * (float)-side);
        }
    }
}

static void a_flare_shows_unless_a_wall_hides_its_light(void **state) {
    Set *set = set_reset(state, QUALITY_LOW);
    const vec3s lamp = {{-1, 4.8F, 9}};
    set->studio.options.flares = true;
    set_aim(set, vector(4, 4, 9), lamp);
    set_place_lamp(set, lamp);
    set->studio.options.point_lights = 0;
    for (int open = 0; open < 2; open++) {
        set->level.maze.has_gate = open;
        set->studio.options.lamp.on = false;
        set_shoot(set);
        set->studio.options.lamp.on = true;
        assert_int_equal(set_change(set) > 0, open);
    }
}

static void fog_grows_with_distance(void **state) {
    Set *set = set_reset(state, QUALITY_LOW);
    set_aim(set, above(open_ground, 6), glms_vec3_add(open_ground, vector(0, 0, 25)));
    float changes[2];
    for (int i = 0; i < 2; i++) {
        vec3s point = vector_along(open_ground, GLMS_ZUP, i == 0 ? 10 : 70);
        set->studio.options.fog = 0;
        vec3s clear = set_colour_at(set, point);
        set->studio.options.fog = 3;
        changes[i] = glms_vec3_distance(set_colour_at(set, point), clear);
    }
    assert_less(1, changes[0]);
    assert_less(3 * changes[0], changes[1]);
}

static void with_lighting_off_no_light_matters(void **state) {
    Set *set = set_reset(state, QUALITY_MEDIUM);
    set_aim(set, vector(12, 2.5F, 12), vector(24, 2, 10));
    set_shoot(set);
    set->studio.options.lighting = false;
    assert_less(0.3F, set_change(set));
    set->studio.options.sun = set->studio.options.ambient = 2;
    set_place_lamp(set, vector(20, 2, 10));
    assert_float_equal(set_change(set), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_shades_the_ground_and_the_wall_behind_it),
        cmocka_unit_test(a_snowman_throws_a_shadow_away_from_the_sun),
        cmocka_unit_test(a_flat_shadow_stays_in_its_corridor),
        cmocka_unit_test(a_light_behind_a_wall_leaves_this_side_dark),
        cmocka_unit_test(a_light_fades_with_distance),
        cmocka_unit_test(a_lamp_lights_each_pixel_by_itself),
        cmocka_unit_test(the_spotlight_turns_with_the_avatar_and_stops_at_walls),
        cmocka_unit_test(a_highlight_moves_with_the_camera),
        cmocka_unit_test(a_flare_shows_unless_a_wall_hides_its_light),
        cmocka_unit_test(fog_grows_with_distance),
        cmocka_unit_test(with_lighting_off_no_light_matters),
    };
    return cmocka_run_group_tests(tests, set_open, set_close);
}
