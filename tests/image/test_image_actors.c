// What the actors show. Each picture is compared with another of the same corridor.
#include "common/base/memory.h"
#include "tests/image/studio.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 240, PIXELS = WIDTH * HEIGHT, LENGTH = 6 };

// The camera stands at the south end of the eastern of two corridors, and looks north along it.
#define MIDDLE 9.0F
#define SOUTH_END 33.0F
#define HALF_TURN_RADIANS 3.1416F

typedef struct {
    Studio studio;
    Level level;
    View view;
} Set;

typedef bool PixelTest(const uint8_t *pixel);

static bool is_green(const uint8_t *pixel) {
    return pixel[1] > pixel[0] + 40 && pixel[1] > pixel[2] + 40;
}

static bool is_blue(const uint8_t *pixel) {
    return pixel[2] > pixel[0] + 40;
}

static bool is_gold(const uint8_t *pixel) {
    return pixel[0] > pixel[1] && 4 * pixel[1] > 3 * pixel[0] && pixel[1] > pixel[2] + 60;
}

static bool is_black(const uint8_t *pixel) {
    return pixel[0] + pixel[1] + pixel[2] < 130;
}

static bool is_anything(__attribute__((unused)) const uint8_t *pixel) {
    return true;
}

static void choose_theme(Studio *studio, const char *name) {
    studio->options.theme = 0;
    while (strcmp(renderer_theme_name(studio->options.theme), name) != 0) {
        studio->options.theme++;
    }
}

static int set_open(void **state) {
    Set *set = *state = memory_allocate(1, sizeof *set);
    Problem problem;
    if (!studio_open(&set->studio, WIDTH, HEIGHT, NULL, &problem)) {
        fail_msg("%s", problem.text);
    }
    set->level.maze = maze_create(2, LENGTH);
    for (int cell = 0; cell < 2 * (LENGTH - 1); cell++) {
        maze_open(&set->level.maze, maze_cell(&set->level.maze, cell), SOUTH);
    }
    return 0;
}

static int set_close(void **state) {
    Set *set = *state;
    studio_close(&set->studio);
    maze_destroy(&set->level.maze);
    free(set);
    return 0;
}

// An empty corridor, in a level of its own so that nothing lingers from the last.
static Set *cleared(Set *set) {
    set->level.serial++;
    set->level.rules.collecting = COLLECT_BY_TOUCH;
    set->view =
        (View){.level = &set->level, .subject = {.id = 1, .position = {MIDDLE, 0, SOUTH_END}}};
    set->studio.camera = (Camera){.position = {MIDDLE, 2.5F, SOUTH_END}, .vertical_fov = 1.1F};
    set->studio.options = render_options_default();
    set->studio.options.quality = QUALITY_LOW;
    choose_theme(&set->studio, "island");
    return set;
}

static ViewEntity *put(Set *set, EntityKind kind, uint8_t flags, float distance) {
    ViewEntity *entity = &set->view.entities[set->view.entity_count++];
    *entity = (ViewEntity){.id = (EntityId)(10 + set->view.entity_count),
                           .kind = kind,
                           .flags = flags,
                           .position = {MIDDLE, 0, SOUTH_END - distance},
                           .yaw = HALF_TURN_RADIANS,
                           .profile.colour = 0x10E020};
    return entity;
}

static Image shoot_at(Set *set, int tenths) {
    set->view.time = 0.1 * tenths;
    Image image = studio_shoot(&set->studio, &set->view);
    assert_int_equal(renderer_statistics(set->studio.renderer).gl_messages, 0);
    return image;
}

// Draws a frame every tenth of a second from time 0, with the view's events in the first.
static Image shoot_after(Set *set, float seconds) {
    Image image = shoot_at(set, 0);
    set->view.event_count = 0;
    for (int frame = 1; frame <= (int)lroundf(10 * seconds); frame++) {
        image_destroy(&image);
        image = shoot_at(set, frame);
    }
    return image;
}

// Counts the pixels of `after` that differ plainly from `before` and pass the test. Destroys both.
static int count_new(Image before, Image after, PixelTest *test) {
    int count = 0;
    for (int i = 0; i < 4 * PIXELS; i += 4) {
        int change = 0;
        for (int channel = i; channel < i + 3; channel++) {
            change += abs(after.pixels[channel] - before.pixels[channel]);
        }
        count += change > 45 && test(&after.pixels[i]);
    }
    image_destroy(&before);
    image_destroy(&after);
    return count;
}

// What the set shows after that time, which an empty corridor does not. It leaves the set cleared.
static int count_shown(Set *set, float seconds, PixelTest *test) {
    Image shown = shoot_after(set, seconds);
    Camera camera = set->studio.camera;
    ViewEntity subject = set->view.subject;
    cleared(set)->studio.camera = camera;
    set->studio.camera.shows_subject = false;
    set->view.subject = subject;
    Image empty = shoot_at(set, (int)lroundf(10 * seconds));
    cleared(set);
    return count_new(empty, shown, test);
}

static int triangles_drawn(Set *set) {
    Image image = shoot_after(set, 0);
    image_destroy(&image);
    return renderer_statistics(set->studio.renderer).triangles;
}

TEST(each_kind_of_entity_shows_unless_a_wall_hides_it) {
    Set *set = cleared(*state);
    for (int kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        put(set, kind, 0, 6);
        assert_true(count_shown(set, 0, is_anything) > 600);
        put(set, kind, 0, 6)->position[0] -= 6;
        assert_in_range(count_shown(set, 0, is_anything), 0, 5);
    }
}

TEST(the_snowmans_coal_face_shows_even_with_his_back_turned) {
    Set *set = cleared(*state);
    int coal[2];
    for (int turned = 0; turned < 2; turned++) {
        put(set, ENTITY_SNOWMAN, 0, 7)->yaw = turned ? 0 : HALF_TURN_RADIANS;
        // Nothing but his head is in the picture.
        set->studio.camera.position[1] = 2.74F;
        set->studio.camera.vertical_fov = 0.1F;
        coal[turned] = count_shown(set, 0, is_black);
    }
    assert_true(coal[0] > PIXELS / 30);
    assert_in_range(coal[1], coal[0] * 3 / 4, coal[0] * 4 / 3);
}

TEST(an_angry_snowmans_eyes_burn_near_and_far) {
    Set *set = cleared(*state);
    for (int distance = 7; distance < 30; distance *= 4) {
        int fire[2];
        for (int angry = 0; angry < 2; angry++) {
            put(set, ENTITY_SNOWMAN, angry ? SNOWMAN_ANGRY : 0, (float)distance);
            set->studio.camera.vertical_fov = 2.5F / (float)distance;
            fire[angry] = count_shown(set, 0, is_gold);
        }
        assert_true(fire[1] > 50 && fire[1] > 3 * fire[0]);
    }
}

TEST(a_player_wears_their_own_colour) {
    Set *set = cleared(*state);
    put(set, ENTITY_PLAYER, 0, 5);
    assert_true(count_shown(set, 0, is_green) > 1000);
    put(set, ENTITY_PLAYER, 0, 5)->profile.colour = 0xE01020;
    assert_in_range(count_shown(set, 0, is_green), 0, 20);
}

TEST(ice_and_shields_show_around_a_player) {
    Set *set = cleared(*state);
    const uint8_t flags[] = {PLAYER_FROZEN, PLAYER_SHIELDED};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        choose_theme(&set->studio, "dungeon");
        ViewEntity *player = put(set, ENTITY_PLAYER, 0, 6);
        Image bare = shoot_after(set, 0);
        player->flags = flags[i];
        assert_true(count_new(bare, shoot_after(set, 0.5F), is_blue) > 100);
        cleared(set);
    }
}

TEST(no_body_blocks_the_camera_from_within) {
    Set *set = cleared(*state);
    put(set, ENTITY_PLAYER, PLAYER_SHIELDED, 0.9F);
    assert_int_equal(count_shown(set, 0, is_green), 0);
    for (int shown = 0; shown < 2; shown++) {
        set->view.subject.position[2] -= 5;
        set->view.subject.profile.colour = 0x10E020;
        set->studio.camera.shows_subject = shown;
        assert_int_equal(count_shown(set, 0, is_green) > 0, shown);
    }
}

TEST(a_token_is_golden_and_lights_its_cell_unless_it_is_a_chest) {
    Set *set = cleared(*state);
    const Cell cell = {1, LENGTH - 2};
    window_set(&set->view.tokens, cell, true);
    int gold = count_shown(set, 0, is_gold);
    assert_true(gold > 100);
    window_set(&set->view.tokens, cell, true);
    assert_true(count_shown(set, 0, is_anything) > 3 * gold);

    window_set(&set->view.tokens, cell, true);
    set->level.rules.collecting = COLLECT_CHESTS;
    assert_int_equal(count_shown(set, 0, is_anything), 0);
}

static void announce(Set *set, EventKind kind) {
    set->view.events[set->view.event_count++] = (ViewEvent){
        .kind = kind, .actor = 2, .actor_profile.colour = 0x10E020, .position = {MIDDLE, 0, 28}};
}

TEST(events_sparkle_and_then_leave_no_trace) {
    Set *set = cleared(*state);
    const EventKind kinds[] = {EVENT_TOKEN, EVENT_CAUGHT, EVENT_THAW, EVENT_STUN, EVENT_CLEARED};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        announce(set, kinds[i]);
        assert_true(count_shown(set, 0.3F, is_anything) > 100);
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        announce(set, kinds[i]);
    }
    assert_int_equal(count_shown(set, 2.4F, is_anything), 0);
}

TEST(a_mark_stands_for_a_while_in_its_makers_colour) {
    Set *set = cleared(*state);
    announce(set, EVENT_MARK);
    assert_true(count_shown(set, 0.5F, is_green) > 200);
    announce(set, EVENT_MARK);
    assert_int_equal(count_shown(set, 10.2F, is_green), 0);
}

TEST(snow_falls_under_the_sky_and_not_under_a_roof) {
    Set *set = *state;
    int moved[2];
    for (int roofed = 0; roofed < 2; roofed++) {
        choose_theme(&cleared(set)->studio, roofed ? "dungeon" : "island");
        // Or the torches would flicker.
        set->studio.options.point_lights = 0;
        set->studio.options.flares = false;
        set->studio.camera.pitch = -0.7F;
        Image before = shoot_after(set, 0);
        moved[roofed] = count_new(before, shoot_after(set, 0.5F), is_anything);
    }
    assert_true(moved[0] > 5);
    assert_int_equal(moved[1], 0);
}

TEST(what_is_far_costs_less_and_what_is_behind_nothing) {
    Set *set = cleared(*state);
    int empty = triangles_drawn(set);
    ViewEntity *snowman = put(set, ENTITY_SNOWMAN, 0, 5);
    int near = triangles_drawn(set) - empty;
    snowman->position[2] = SOUTH_END - 25;
    assert_in_range(triangles_drawn(set) - empty, 1, near / 3);
    snowman->position[2] = SOUTH_END + 12;
    assert_int_equal(triangles_drawn(set), empty);
}

TEST(a_full_view_takes_few_draw_calls) {
    Set *set = *state;
    for (int quality = 0; quality < QUALITY_COUNT; quality++) {
        cleared(set)->studio.options.quality = quality;
        triangles_drawn(set);
        int empty = renderer_statistics(set->studio.renderer).draw_calls;
        for (int i = 0; i < SNAPSHOT_MAX_ENTITIES; i++) {
            put(set, i % ENTITY_KIND_COUNT, (uint8_t)(i / ENTITY_KIND_COUNT), 4 + 0.4F * (float)i);
            window_set(&set->view.tokens, cell_at(1, i % LENGTH), true);
        }
        triangles_drawn(set);
        assert_in_range(renderer_statistics(set->studio.renderer).draw_calls - empty, 8, 15);
    }
}

// It comes last, since it leaves the set with another renderer.
TEST(a_users_model_is_drawn_and_a_broken_one_reported) {
    Path folder = scratch_create();
    scratch_write(&folder, "models/snowman.obj",
                  "v -1 0 0 0 1 0\nv 1 0 0 0 1 0\nv 0 3 0 0 1 0\nf 1 2 3\n");
    Path broken = scratch_write(&folder, "models/avatar.glb", "glTF, more or less");
    Set *set = cleared(*state);
    renderer_destroy(set->studio.renderer);
    Path data;
    Problem message;
    assert_true(path_of_game_data(&data, &message));
    set->studio.renderer = renderer_create(&(RendererDef){data.text, folder.text}, &message);
    assert_non_null(set->studio.renderer);
    assert_true(renderer_take_message(set->studio.renderer, &message));
    assert_non_null(strstr(message.text, broken.text));
    assert_false(renderer_take_message(set->studio.renderer, &message));
    put(set, ENTITY_SNOWMAN, 0, 5);
    assert_true(count_shown(set, 0, is_green) > 1000);
    put(set, ENTITY_PLAYER, 0, 5);
    assert_true(count_shown(set, 0, is_green) > 1000);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_entity_shows_unless_a_wall_hides_it),
        cmocka_unit_test(the_snowmans_coal_face_shows_even_with_his_back_turned),
        cmocka_unit_test(an_angry_snowmans_eyes_burn_near_and_far),
        cmocka_unit_test(a_player_wears_their_own_colour),
        cmocka_unit_test(ice_and_shields_show_around_a_player),
        cmocka_unit_test(no_body_blocks_the_camera_from_within),
        cmocka_unit_test(a_token_is_golden_and_lights_its_cell_unless_it_is_a_chest),
        cmocka_unit_test(events_sparkle_and_then_leave_no_trace),
        cmocka_unit_test(a_mark_stands_for_a_while_in_its_makers_colour),
        cmocka_unit_test(snow_falls_under_the_sky_and_not_under_a_roof),
        cmocka_unit_test(what_is_far_costs_less_and_what_is_behind_nothing),
        cmocka_unit_test(a_full_view_takes_few_draw_calls),
        cmocka_unit_test(a_users_model_is_drawn_and_a_broken_one_reported),
    };
    return cmocka_run_group_tests(tests, set_open, set_close);
}
