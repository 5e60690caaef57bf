// What the actors show. Each picture is compared with another of the same corridor.
#include "client/render/materials/theme.h"
#include "common/base/memory.h"
#include "common/os/paths.h"
#include "tests/image/test_window.h"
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
    TestWindow window;
    Level level;
    View view;
} Corridor;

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

static int corridor_open(void **state) {
    Corridor *corridor = *state = memory_allocate(1, sizeof *corridor);
    Problem problem;
    if (!test_window_open(&corridor->window, WIDTH, HEIGHT, NULL, &problem)) {
        fail_msg("%s", problem.text);
    }
    corridor->level.maze = maze_create(2, LENGTH);
    for (int cell = 0; cell < 2 * (LENGTH - 1); cell++) {
        maze_open(&corridor->level.maze, maze_cell(&corridor->level.maze, cell), SOUTH);
    }
    return 0;
}

static int corridor_close(void **state) {
    Corridor *corridor = *state;
    test_window_close(&corridor->window);
    maze_destroy(&corridor->level.maze);
    free(corridor);
    return 0;
}

// An empty corridor, in a level of its own so that nothing lingers from the last.
static Corridor *cleared(Corridor *corridor) {
    corridor->level.serial++;
    corridor->level.rules.collecting = COLLECT_BY_TOUCH;
    corridor->view =
        (View){.level = &corridor->level, .subject = {.id = 1, .position = {MIDDLE, 0, SOUTH_END}}};
    corridor->window.camera = (Camera){.position = {MIDDLE, 2.5F, SOUTH_END}, .vertical_fov = 1.1F};
    corridor->window.options = render_options_default();
    corridor->window.options.quality = QUALITY_LOW;
    corridor->window.options.theme = THEME_ISLAND;
    return corridor;
}

static ViewEntity *put(Corridor *corridor, EntityKind kind, uint16_t flags, float distance) {
    ViewEntity *entity = &corridor->view.entities[corridor->view.entity_count++];
    *entity = (ViewEntity){.id = (EntityId)(10 + corridor->view.entity_count),
                           .kind = kind,
                           .flags = flags,
                           .position = {MIDDLE, 0, SOUTH_END - distance},
                           .yaw = HALF_TURN_RADIANS,
                           .profile.colour = 0x10E020};
    return entity;
}

static Image draw_at(Corridor *corridor, int tenths) {
    corridor->view.time = 0.1 * tenths;
    Image image = test_window_draw(&corridor->window, &corridor->view);
    assert_int_equal(corridor->window.gl_messages, 0);
    return image;
}

// Draws a frame every tenth of a second from time 0, with the view's events in the first.
static Image draw_after(Corridor *corridor, float seconds) {
    Image image = draw_at(corridor, 0);
    corridor->view.event_count = 0;
    for (int frame = 1; frame <= (int)lroundf(10 * seconds); frame++) {
        image_destroy(&image);
        image = draw_at(corridor, frame);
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

// Counts the pixels that show after that time and not in an empty corridor. It clears the corridor.
static int count_shown(Corridor *corridor, float seconds, PixelTest *test) {
    Image shown = draw_after(corridor, seconds);
    Camera camera = corridor->window.camera;
    ViewEntity subject = corridor->view.subject;
    cleared(corridor)->window.camera = camera;
    corridor->window.camera.shows_subject = false;
    corridor->view.subject = subject;
    Image empty = draw_at(corridor, (int)lroundf(10 * seconds));
    cleared(corridor);
    return count_new(empty, shown, test);
}

static int triangles_drawn(Corridor *corridor) {
    Image image = draw_after(corridor, 0);
    image_destroy(&image);
    return renderer_statistics(corridor->window.renderer).triangles;
}

TEST(each_kind_of_entity_shows_unless_a_wall_hides_it) {
    Corridor *corridor = cleared(*state);
    for (int kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        put(corridor, kind, 0, 6);
        bool is_small = kind == ENTITY_SNOWBALL || kind == ENTITY_SPILLED_TOKEN ||
                        entity_traits(kind).role == ROLE_TRACE;
        assert_true(count_shown(corridor, is_small ? 0.2F : 0, is_anything) >
                    (is_small ? 60 : 600));
        put(corridor, kind, 0, 6)->position[0] -= 6;
        assert_in_range(count_shown(corridor, 0, is_anything), 0, 5);
    }
}

TEST(the_snowmans_coal_face_shows_even_with_his_back_turned) {
    Corridor *corridor = cleared(*state);
    int coal[2];
    for (int turned = 0; turned < 2; turned++) {
        put(corridor, ENTITY_SNOWMAN, 0, 7)->yaw = turned ? 0 : HALF_TURN_RADIANS;
        // Nothing but his head is in the picture.
        corridor->window.camera.position[1] = 2.74F;
        corridor->window.camera.vertical_fov = 0.1F;
        coal[turned] = count_shown(corridor, 0, is_black);
    }
    assert_true(coal[0] > PIXELS / 30);
    assert_in_range(coal[1], coal[0] * 3 / 4, coal[0] * 4 / 3);
}

TEST(an_angry_snowmans_eyes_burn_near_and_far) {
    Corridor *corridor = cleared(*state);
    for (int distance = 7; distance < 30; distance *= 4) {
        int fire[2];
        for (int angry = 0; angry < 2; angry++) {
            put(corridor, ENTITY_SNOWMAN, angry ? SNOWMAN_ANGRY : 0, (float)distance);
            corridor->window.camera.vertical_fov = 2.5F / (float)distance;
            fire[angry] = count_shown(corridor, 0, is_gold);
        }
        assert_true(fire[1] > 50 && fire[1] > 3 * fire[0]);
    }
}

TEST(a_player_wears_their_own_colour) {
    Corridor *corridor = cleared(*state);
    put(corridor, ENTITY_PLAYER, 0, 5);
    assert_true(count_shown(corridor, 0, is_green) > 1000);
    put(corridor, ENTITY_PLAYER, 0, 5)->profile.colour = 0xE01020;
    assert_in_range(count_shown(corridor, 0, is_green), 0, 20);
}

TEST(ice_and_shields_show_around_a_player) {
    Corridor *corridor = cleared(*state);
    const uint8_t flags[] = {PLAYER_FROZEN, PLAYER_SHIELDED};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        corridor->window.options.theme = THEME_DUNGEON;
        ViewEntity *player = put(corridor, ENTITY_PLAYER, 0, 6);
        Image bare = draw_after(corridor, 0);
        player->flags = flags[i];
        assert_true(count_new(bare, draw_after(corridor, 0.5F), is_blue) > 100);
        cleared(corridor);
    }
}

TEST(no_body_blocks_the_camera_from_within) {
    Corridor *corridor = cleared(*state);
    put(corridor, ENTITY_PLAYER, PLAYER_SHIELDED, 0.9F);
    assert_int_equal(count_shown(corridor, 0, is_green), 0);
    for (int shown = 0; shown < 2; shown++) {
        corridor->view.subject.position[2] -= 5;
        corridor->view.subject.profile.colour = 0x10E020;
        corridor->window.camera.shows_subject = shown;
        assert_int_equal(count_shown(corridor, 0, is_green) > 0, shown);
    }
}

TEST(a_token_is_golden_and_lights_its_cell_unless_it_is_a_chest) {
    Corridor *corridor = cleared(*state);
    const Cell cell = {1, LENGTH - 2};
    window_set(&corridor->view.tokens, cell, true);
    int gold = count_shown(corridor, 0, is_gold);
    assert_true(gold > 100);
    window_set(&corridor->view.tokens, cell, true);
    assert_true(count_shown(corridor, 0, is_anything) > 3 * gold);

    window_set(&corridor->view.tokens, cell, true);
    corridor->level.rules.collecting = COLLECT_CHESTS;
    assert_int_equal(count_shown(corridor, 0, is_anything), 0);
}

static void announce(Corridor *corridor, EventKind kind) {
    corridor->view.events[corridor->view.event_count++] = (ViewEvent){
        .kind = kind, .actor = 2, .actor_profile.colour = 0x10E020, .position = {MIDDLE, 0, 28}};
}

TEST(events_sparkle_and_then_leave_no_trace) {
    Corridor *corridor = cleared(*state);
    const EventKind kinds[] = {EVENT_TOKEN, EVENT_CAUGHT, EVENT_THAW, EVENT_STUN, EVENT_CLEARED};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        announce(corridor, kinds[i]);
        assert_true(count_shown(corridor, 0.3F, is_anything) > 100);
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        announce(corridor, kinds[i]);
    }
    assert_int_equal(count_shown(corridor, 2.4F, is_anything), 0);
}

TEST(a_mark_stands_for_a_while_in_its_makers_colour) {
    Corridor *corridor = cleared(*state);
    announce(corridor, EVENT_MARK);
    assert_true(count_shown(corridor, 0.5F, is_green) > 200);
    announce(corridor, EVENT_MARK);
    assert_int_equal(count_shown(corridor, 10.2F, is_green), 0);
}

TEST(snow_falls_under_the_sky_and_not_under_a_roof) {
    Corridor *corridor = *state;
    int moved[2];
    for (int roofed = 0; roofed < 2; roofed++) {
        cleared(corridor)->window.options.theme = roofed ? THEME_DUNGEON : THEME_ISLAND;
        // Or the torches would flicker.
        corridor->window.options.point_lights = 0;
        corridor->window.options.flares = false;
        corridor->window.camera.pitch = -0.7F;
        Image before = draw_after(corridor, 0);
        moved[roofed] = count_new(before, draw_after(corridor, 0.5F), is_anything);
    }
    assert_true(moved[0] > 5);
    assert_int_equal(moved[1], 0);
}

TEST(what_is_far_costs_less_and_what_is_behind_nothing) {
    Corridor *corridor = cleared(*state);
    int empty = triangles_drawn(corridor);
    ViewEntity *snowman = put(corridor, ENTITY_SNOWMAN, 0, 5);
    int near = triangles_drawn(corridor) - empty;
    snowman->position[2] = SOUTH_END - 25;
    assert_in_range(triangles_drawn(corridor) - empty, 1, near / 3);
    snowman->position[2] = SOUTH_END + 12;
    assert_int_equal(triangles_drawn(corridor), empty);
}

TEST(a_full_view_takes_few_draw_calls) {
    Corridor *corridor = *state;
    for (int quality = 0; quality < QUALITY_COUNT; quality++) {
        cleared(corridor)->window.options.quality = quality;
        triangles_drawn(corridor);
        int empty = renderer_statistics(corridor->window.renderer).draw_calls;
        for (int i = 0; i < SNAPSHOT_MAX_ENTITIES; i++) {
            put(corridor, i % ENTITY_KIND_COUNT, (uint8_t)(i / ENTITY_KIND_COUNT),
                4 + 0.4F * (float)i);
            window_set(&corridor->view.tokens, cell_at(1, i % LENGTH), true);
        }
        triangles_drawn(corridor);
        assert_in_range(renderer_statistics(corridor->window.renderer).draw_calls - empty, 8, 15);
    }
}

// It comes last, since it leaves the window with another renderer.
TEST(a_users_model_is_drawn_and_a_broken_one_reported) {
    Path folder = scratch_create();
    scratch_write(&folder, "models/snowman.obj",
                  "v -1 0 0 0 1 0\nv 1 0 0 0 1 0\nv 0 3 0 0 1 0\nf 1 2 3\n");
    Path broken = scratch_write(&folder, "models/avatar.glb", "glTF, more or less");
    Corridor *corridor = cleared(*state);
    renderer_destroy(corridor->window.renderer);
    Path data;
    Problem message;
    assert_true(path_of_game_data(&data, &message));
    corridor->window.renderer = renderer_create(
        &(RendererDef){.data_folder = data.text, .override_folder = folder.text}, &message);
    assert_non_null(corridor->window.renderer);
    assert_true(renderer_take_message(corridor->window.renderer, &message));
    assert_non_null(strstr(message.text, path_leaf(broken.text)));
    assert_false(renderer_take_message(corridor->window.renderer, &message));
    put(corridor, ENTITY_SNOWMAN, 0, 5);
    assert_true(count_shown(corridor, 0, is_green) > 1000);
    put(corridor, ENTITY_PLAYER, 0, 5);
    assert_true(count_shown(corridor, 0, is_green) > 1000);
    scratch_remove(&folder);
}

// Draws a player, changes them, and counts the pixels that the change makes.
static int count_changed(Corridor *corridor, ViewEntity changed, const ViewEvent *event) {
    put(cleared(corridor), ENTITY_PLAYER, 0, 6)->yaw = HALF_TURN_RADIANS / 2;
    Image before = draw_after(corridor, 0.2F);
    ViewEntity *player = put(cleared(corridor), ENTITY_PLAYER, changed.flags, 6);
    player->yaw = HALF_TURN_RADIANS / 2;
    player->load = changed.load;
    player->profile.hat = changed.profile.hat;
    if (event != NULL) {
        corridor->view.events[corridor->view.event_count++] = *event;
        corridor->view.events[0].actor = player->id;
    }
    return count_new(before, draw_after(corridor, 0.2F), is_anything);
}

TEST(a_hat_a_load_a_torch_and_a_change_of_sides_show_on_a_player) {
    assert_int_equal(count_changed(*state, (ViewEntity){0}, NULL), 0);
    for (int hat = HAT_CAP + 1; hat < HAT_COUNT; hat++) {
        assert_true(count_changed(*state, (ViewEntity){.profile.hat = (uint8_t)hat}, NULL) > 100);
    }
    assert_true(count_changed(*state, (ViewEntity){.load = 3}, NULL) > 100);
    assert_true(count_changed(*state, (ViewEntity){.flags = PLAYER_TORCH}, NULL) > 300);
    assert_true(count_changed(*state, (ViewEntity){.flags = PLAYER_HUNTER}, NULL) > 2000);
}

TEST(a_throw_a_bank_and_each_emote_move_the_body) {
    // These events have no place in the corridor, so their particles are out of sight.
    assert_true(count_changed(*state, (ViewEntity){0}, &(ViewEvent){.kind = EVENT_THROW}) > 100);
    assert_true(count_changed(*state, (ViewEntity){0}, &(ViewEvent){.kind = EVENT_BANK}) > 100);
    for (int emote = 0; emote < EMOTE_COUNT; emote++) {
        ViewEvent event = {EVENT_EMOTE, .actor_profile.emote = (uint8_t)emote};
        assert_true(count_changed(*state, (ViewEntity){0}, &event) > 100);
    }
}

TEST(a_blizzard_changes_most_of_the_picture_in_any_theme) {
    Corridor *corridor = *state;
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        cleared(corridor)->window.options.theme = theme;
        corridor->level.rules.blizzard_ms = 30000;
        Image calm = draw_at(corridor, 0);
        corridor->view.blizzard = true;
        assert_true(count_new(calm, draw_at(corridor, 0), is_anything) > PIXELS / 2);
    }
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
        cmocka_unit_test(a_hat_a_load_a_torch_and_a_change_of_sides_show_on_a_player),
        cmocka_unit_test(a_throw_a_bank_and_each_emote_move_the_body),
        cmocka_unit_test(a_blizzard_changes_most_of_the_picture_in_any_theme),
    };
    return cmocka_run_group_tests(tests, corridor_open, corridor_close);
}
