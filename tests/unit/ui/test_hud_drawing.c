// Looks at the triangles that the HUD makes, with no GL.
#include "client/hud/hud_state.h"
#include "client/inspector/inspector.h"
#include "client/ui/canvas_batch.h"
#include "client/view/ground_colours.h"
#include "common/maze/generate.h"
#include "tests/unit/ui/fixture.h"

static const Camera facing_east = {{3, 2.5F, 3}, ICON_QUARTER_TURN, 0, 1.2F, false};

static const Canvas *draw(Ui *ui, const Hud *hud, const View *view, const Camera *camera,
                          HudOptions options) {
    ui_begin(ui, &(UiInput){.width = 640, .height = 480});
    hud_draw(hud, ui, view, camera, &options);
    ui_end(ui);
    return ui_canvas(ui);
}

// The middle of the names that are drawn, in pixels; 0 if there are none.
static float names_x(Ui *ui, const View *view, const Camera *camera) {
    Hud *hud = hud_create();
    Canvas *canvas = ui_canvas(ui);
    canvas_begin(canvas, 640, 480);
    name_tags_draw(&(HudFrame){hud, canvas, canvas_bounds(canvas), view, camera, NULL});
    hud_destroy(hud);
    float sum = 0;
    for (int i = 0; i < canvas->vertex_count; i++) {
        sum += canvas->vertices[i].x / (float)canvas->vertex_count;
    }
    return sum;
}

static void a_name_shows_over_its_player_but_not_through_a_wall(void **state) {
    Level level = {.maze = maze_create(4, 4)};
    maze_open(&level.maze, cell_at(0, 0), SOUTH);
    maze_open(&level.maze, cell_at(1, 0), SOUTH);
    View view = {.level = &level, .entity_count = 1};
    view.entities[0] = (ViewEntity){.id = 2, .position = {9, 0, 4.5F}, .profile.name = "Pip"};
    Camera camera = facing_east;
    assert_true(names_x(*state, &view, &camera) == 0);

    camera.position[1] = 12;
    camera.pitch = -1;
    assert_true(names_x(*state, &view, &camera) > 0);

    maze_open(&level.maze, cell_at(0, 0), EAST);
    camera = facing_east;
    assert_float_equal(names_x(*state, &view, &camera), 320 + 240 * 0.25F / tanf(0.6F), 10);
    camera.yaw = -ICON_QUARTER_TURN;
    assert_true(names_x(*state, &view, &camera) == 0);
    maze_destroy(&level.maze);
}

// The pixels that the large map gives to a colour, 0xRRGGBB.
static int mapped_area(Ui *ui, const Hud *hud, const View *view, uint32_t rgb) {
    const Canvas *canvas = draw(ui, hud, view, &facing_east, (HudOptions){.large_map = true});
    float area = 0;
    for (const CanvasVertex *it = canvas->vertices; it < canvas->vertices + canvas->vertex_count;
         it += 3) {
        if ((uint32_t)(it->colour[0] << 16 | it->colour[1] << 8 | it->colour[2]) == rgb) {
            area += fabsf((it[1].x - it->x) * (it[2].y - it->y) -
                          (it[2].x - it->x) * (it[1].y - it->y)) /
                    2;
        }
    }
    return (int)area;
}

static void the_map_shows_which_doors_are_shut_and_only_grounds_that_were_seen(void **state) {
    Level level = {.maze = maze_create(16, 16)};
    ground_put_barrier(&level.maze, cell_at(1, 1), EAST, BARRIER_RED_DOOR);
    ground_put_barrier(&level.maze, cell_at(2, 2), SOUTH, BARRIER_BLUE_DOOR);
    ground_put_tunnel(&level.maze, cell_at(3, 1), NORTH, cell_at(4, 4));
    ground_put_tunnel(&level.maze, cell_at(12, 12), NORTH, cell_at(14, 14));
    View view = {.level = &level, .subject.position = {3, 0, 3}};
    Hud *hud = hud_create();
    hud_update(hud, &view, 0.1F);
    int shut = mapped_area(*state, hud, &view, RED_DOOR_COLOUR);
    assert_in_range(mapped_area(*state, hud, &view, BLUE_DOOR_COLOUR), 1, shut / 2);
    level.maze.doors_swapped = true;
    assert_in_range(mapped_area(*state, hud, &view, RED_DOOR_COLOUR), 1, shut / 2);
    assert_true(mapped_area(*state, hud, &view,
                            tunnel_colour(&(TunnelCounts){0}, &level.maze, cell_at(4, 4))) > 0);
    assert_true(mapped_area(*state, hud, &view,
                            tunnel_colour(&(TunnelCounts){0}, &level.maze, cell_at(12, 12))) == 0);
    hud_destroy(hud);
    maze_destroy(&level.maze);
}

static void the_large_map_of_the_largest_maze_costs_no_more(void **state) {
    int vertices[2];
    for (int i = 0; i < 2; i++) {
        int side = i == 0 ? 40 : MAZE_MAX_SIDE;
        Level level = {.maze = maze_generate(MAZE_LOOPS, side, side, &(Random){1})};
        View view = {.level = &level, .subject.position = {100, 0, 100}};
        Hud *hud = hud_create();
        hud_update(hud, &view, 0.1F);
        memset(hud->explored.cells, EXPLORED_SEEN, sizeof hud->explored.cells);
        vertices[i] =
            draw(*state, hud, &view, &facing_east, (HudOptions){.large_map = true})->vertex_count;
        hud_destroy(hud);
        maze_destroy(&level.maze);
    }
    assert_in_range(vertices[1], vertices[0] * 3 / 4, vertices[0] * 5 / 4);
}

static int vertices_in(Ui *ui, const View *view, HudOptions options, Colour colour) {
    Hud *hud = hud_create();
    hud_update(hud, view, 0.1F);
    const Canvas *canvas = draw(ui, hud, view, &facing_east, options);
    hud_destroy(hud);
    int count = 0;
    for (int i = 0; i < canvas->vertex_count; i++) {
        const uint8_t *bytes = canvas->vertices[i].colour;
        count += (Colour)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]) == colour >> 8;
    }
    return count;
}

static void the_large_map_shows_the_shore_to_a_player_on_it(void **state) {
    Level level = {.maze = maze_create(4, 4)};
    View view = {.level = &level, .subject.position = {3, 0, 3}};
    HudOptions options = {.large_map = true};
    assert_int_equal(vertices_in(*state, &view, options, COLOUR_MAP_SAND), 0);
    view.subject.position[0] = -20;
    assert_true(vertices_in(*state, &view, options, COLOUR_MAP_SAND) > 0);
    maze_destroy(&level.maze);
}

static void a_silent_server_is_announced_even_at_the_podium(void **state) {
    Level level = {.maze = maze_create(4, 4)};
    for (Phase phase = PHASE_PLAYING; phase <= PHASE_PODIUM; phase++) {
        View view = {.level = &level, .phase = phase, .link.silence = 0.2F};
        int before = vertices_in(*state, &view, (HudOptions){0}, COLOUR_EMBER);
        view.link.silence = 1;
        assert_true(vertices_in(*state, &view, (HudOptions){0}, COLOUR_EMBER) > before);
    }
    maze_destroy(&level.maze);
}

static void the_chat_entry_takes_the_place_of_the_kit_bar(void **state) {
    Level level = {.maze = maze_create(4, 4)};
    View view = {.level = &level};
    HudOptions chatting = {.chatting = true};
    int without_bar = vertices_in(*state, &view, chatting, COLOUR_AMBER);
    level.rules.snowballs = 3; // The player has none, so the bar's label is amber.
    assert_true(vertices_in(*state, &view, (HudOptions){0}, COLOUR_AMBER) > without_bar);
    assert_int_equal(vertices_in(*state, &view, chatting, COLOUR_AMBER), without_bar);
    maze_destroy(&level.maze);
}

typedef struct {
    float top, bottom;
} Rows;

// The pixel rows in the lower half of the window that have that colour.
static Rows lower_rows_in(const Canvas *canvas, Colour colour) {
    Rows rows = {INFINITY, 0};
    for (const CanvasVertex *it = canvas->vertices; it < canvas->vertices + canvas->vertex_count;
         it++) {
        if ((Colour)(it->colour[0] << 16 | it->colour[1] << 8 | it->colour[2]) == colour >> 8 &&
            it->y > 240) {
            rows = (Rows){fminf(rows.top, it->y), fmaxf(rows.bottom, it->y)};
        }
    }
    assert_true(rows.top < rows.bottom);
    return rows;
}

static void messages_and_hints_stay_above_a_banner_at_the_bottom(void **state) {
    Level level = {.maze = maze_create(4, 4), .rules = {.round_ms = 9000, .players_per_hunter = 4}};
    View view = {.level = &level, .side = SIDE_SMALL_HUNTER};
    Hud *hud = hud_create();
    hud_update(hud, &view, 1);
    hud_notify(hud, "A notice, whose icon has the colour of ice.");
    const Canvas *canvas = draw(*state, hud, &view, &facing_east, (HudOptions){0});
    float banner_top = lower_rows_in(canvas, COLOUR_EMBER).top;
    assert_true(lower_rows_in(canvas, COLOUR_ICE).bottom < banner_top);

    hud->hints.current = HINT_ARROW;
    canvas = draw(*state, hud, &view, &facing_east, (HudOptions){.hints = true});
    assert_true(lower_rows_in(canvas, COLOUR_AMBER).bottom < banner_top);
    hud_destroy(hud);
    maze_destroy(&level.maze);
}

static void fill_at_random(View *view, Random *random) {
    static const int32_t numbers[] = {0, 1, 7, -1, 40000, INT32_MAX, INT32_MIN};
    Profile profile = {"ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ", random_next(random),
                       .is_bot = random_chance(random, 50)};
    view->phase = (Phase)random_below(random, 4);
    view->status = (Status)random_below(random, 5);
    view->score = numbers[random_below(random, 7)];
    view->tokens_left = numbers[random_below(random, 7)];
    view->freeze_left = view->shield_left = (float)random_below(random, 3);
    view->side = (Side)random_below(random, 3);
    view->gift = (Gift)random_below(random, GIFT_COUNT);
    view->subject.id = view->own_id;
    view->subject.load = random_below(random, 256);
    view->blizzard = random_chance(random, 50);
    view->has_guide = true;
    view->guide = cell_at(random_between(random, -2, 12), random_between(random, -2, 12));
    view->subject.position[0] = (float)random_between(random, -100, 100);
    view->subject.position[2] = (float)random_between(random, -100, 100);
    view->standings = (Standings){
        MAX_PLAYERS, random_below(random, 30), random_below(random, STANDINGS_ROWS + 1), {{0}}};
    view->leaderboard.row_count = random_below(random, LEADERBOARD_ROWS + 1);
    for (int i = 0; i < STANDINGS_ROWS; i++) {
        view->standing_profiles[i] = profile;
    }
    view->entity_count = SNAPSHOT_MAX_ENTITIES;
    for (int i = 0; i < view->entity_count; i++) {
        view->entities[i] =
            (ViewEntity){.kind = (EntityKind)random_below(random, ENTITY_KIND_COUNT),
                         .flags = (uint16_t)random_next(random),
                         .position = {(float)random_between(random, -9, 60), 0, 3},
                         .profile = profile};
    }
    view->event_count = 1;
    view->events[0] = (ViewEvent){.kind = (EventKind)random_below(random, EVENT_KIND_COUNT),
                                  .actor = (PlayerId)random_below(random, 20),
                                  .actor_profile = profile,
                                  .value = numbers[random_below(random, 7)]};
    memset(view->events[0].text, 'W', CHAT_CAPACITY - 1);
}

static void any_view_is_drawn_within_the_window(void **state) {
    Random random = {2};
    Level level = {.maze = maze_generate(MAZE_BLOCKS, 11, 11, &random)};
    View view = {.level = &level, .own_id = 3};
    Hud *hud = hud_create();
    for (int frame = 0; frame < 400; frame++) {
        fill_at_random(&view, &random);
        level.token_total = frame % 2 * 60;
        level.rules.round_ms = level.rules.snowballs = level.rules.carry =
            level.rules.cells_per_gift = frame % 5 * 3;
        level.rules.lives = view.lives = frame % 3 * 4;
        level.rules.unexplored_map = level.has_way_out = frame % 3 != 0;
        level.lesson = (Lesson)(frame % LESSON_COUNT);
        level.number = frame % 7 * frame;
        view.par_ms = view.played_ms = frame % 4 * (INT32_MAX / 3);
        hud_update(hud, &view, 0.1F);
        HudOptions options = {.hints = true, .keys.move = "W A S D"};
        options.scoreboard = random_chance(&random, 20);
        options.large_map = random_chance(&random, 20);
        options.chatting = random_chance(&random, 20);
        const Canvas *canvas = draw(*state, hud, &view, &facing_east, options);
        assert_false(canvas->atlas.is_full);
        for (int i = 0; i < canvas->vertex_count; i++) {
            // Only the frost's roots reach a little way past the edge.
            assert_true(fabsf(canvas->vertices[i].x - 320) < 370);
            assert_true(fabsf(canvas->vertices[i].y - 240) < 290);
        }
    }
    hud_destroy(hud);
    maze_destroy(&level.maze);
}

TEST(the_inspector_moves_and_holds_the_camera) {
    Inspector inspector = {.tweak.offset = {1, 2, 3}};
    Camera camera = facing_east;
    inspector_adjust_camera(&inspector, &camera, true);
    assert_float_equal(camera.position[0], 6, 0.001F);
    assert_float_equal(camera.position[1], 4.5F, 0.001F);
    assert_float_equal(camera.position[2], 4, 0.001F);
    inspector.tweak = (CameraTweak){.held = true};
    inspector_adjust_camera(&inspector, &camera, true);
    assert_float_equal(camera.position[0], facing_east.position[0], 0);
    assert_true(camera.shows_subject);
}

TEST(without_cheats_the_inspector_only_turns_the_camera) {
    Inspector inspector = {.tweak = {.held = true, .offset = {1, 20, 3}, .turn = 1}};
    Camera camera = facing_east;
    inspector_adjust_camera(&inspector, &camera, false);
    assert_memory_equal(camera.position, facing_east.position, sizeof camera.position);
    assert_float_equal(camera.yaw, facing_east.yaw + 1, 0.001F);
}

static Level party_level(void) {
    return (Level){.maze = maze_create(4, 4),
                   .rules = {.round_ms = 150000, .snowballs = 3, .carry = 10, .cells_per_gift = 9}};
}

// Returns the newest line of feedback that player 1, Ann, gets for the event. Player 2 is Bo.
static FeedbackLine feedback_for(EventKind kind, PlayerId actor, PlayerId other, int32_t value) {
    static const Profile profiles[] = {
        [1] = {.name = "Ann"}, [2] = {.name = "Bo"}, [3] = {.name = "Cy"}};
    Level level = party_level();
    View view = {.level = &level, .own_id = 1, .subject.id = 1, .event_count = 1};
    view.events[0] =
        (ViewEvent){kind, actor, other, profiles[actor], profiles[other], .value = value};
    Feedback feedback = {0};
    feedback_update(&feedback, &view, 0.1F);
    maze_destroy(&level.maze);
    return feedback.lines[0];
}

TEST(both_players_are_told_what_happened_and_who_did_it) {
    assert_string_equal(feedback_for(EVENT_HIT, 1, 2, 1).text, "You hit Bo");
    assert_string_equal(feedback_for(EVENT_HIT, 2, 1, 1).text, "Bo hit you");
    assert_string_equal(feedback_for(EVENT_HIT, 2, 3, 1).text, "");
    assert_string_equal(feedback_for(EVENT_SPILL, 1, 2, 3).text, "You spilled 3 tokens");
    assert_string_equal(feedback_for(EVENT_SPILL, 2, 1, 1).text, "Bo spilled 1 token");
    assert_string_equal(feedback_for(EVENT_CAUGHT, 1, 2, 0).text, "Bo caught you");
    assert_string_equal(feedback_for(EVENT_CAUGHT, 2, 1, 0).text, "You caught Bo");
    assert_string_equal(feedback_for(EVENT_SLIP, 1, 2, 0).text, "You slipped on ice laid by Bo");
    assert_string_equal(feedback_for(EVENT_BANK, 1, 0, 20).text, "Banked for 20 points");
    assert_string_equal(feedback_for(EVENT_GIFT_TAKEN, 1, 0, GIFT_ICE).text, "You got a gift: Ice");
}

static void a_hunters_map_has_traces_and_no_runners(void **state) {
    Level level = party_level();
    View view = {.level = &level, .subject.position = {3, 0, 3}, .entity_count = 1};
    view.entities[0] = (ViewEntity){.id = 2, .position = {9, 0, 9}, .profile.colour = 0x10E020};
    Colour runner = player_colour(&view.entities[0].profile);
    assert_true(vertices_in(*state, &view, (HudOptions){0}, runner) > 0);
    view.side = SIDE_HUNTER;
    assert_int_equal(vertices_in(*state, &view, (HudOptions){0}, runner), 0);
    Colour print = map_marks[ENTITY_FOOTPRINT].colour;
    int before = vertices_in(*state, &view, (HudOptions){0}, print);
    view.entities[0].kind = ENTITY_FOOTPRINT;
    assert_true(vertices_in(*state, &view, (HudOptions){0}, print) > before);
    maze_destroy(&level.maze);
}

static void a_frozen_friend_behind_a_wall_is_pointed_to(void **state) {
    Level level = party_level();
    View view = {.level = &level, .subject.position = {3, 0, 3}, .entity_count = 1};
    view.entities[0] = (ViewEntity){.id = 2, .position = {3, 0, 15}, .profile.name = "Pip"};
    assert_true(names_x(*state, &view, &facing_east) == 0);
    view.entities[0].flags = PLAYER_FROZEN;
    assert_in_range((int)names_x(*state, &view, &facing_east), 480, 640);
    maze_destroy(&level.maze);
}

TEST(a_load_turns_the_arrow_and_the_hint_to_the_bonfire) {
    Level level = party_level();
    maze_open(&level.maze, cell_at(0, 0), SOUTH);
    View view = {.level = &level,
                 .snowballs = 3,
                 .bonfire = {0, 1},
                 .subject = {.position = {3, 0, 3}, .speed = 6}};
    Hud *hud = hud_create();
    hud_update(hud, &view, 4);
    assert_int_equal(hud->guide.kind, GUIDE_NOWHERE);
    view.subject.load = 1;
    hud_update(hud, &view, 0.1F);
    assert_int_equal(hud->guide.kind, GUIDE_TO_BONFIRE);
    assert_float_equal(fabsf(hud->guide.yaw), HALF_CIRCLE, 0.01F);
    assert_int_equal(hud->hints.current, HINT_BANK);
    hud_destroy(hud);
    maze_destroy(&level.maze);
}

static void a_blank_map_never_shows_a_snowman(void **state) {
    Level level = {.maze = maze_create(4, 4)};
    maze_open(&level.maze, cell_at(0, 0), EAST);
    View view = {.level = &level, .subject.position = {3, 0, 3}, .entity_count = 1};
    view.entities[0] = (ViewEntity){.kind = ENTITY_STALKER, .position = {9, 0, 3}};
    for (int is_large = 0; is_large <= 1; is_large++) {
        for (int is_blank = 0; is_blank <= 1; is_blank++) {
            level.rules.unexplored_map = is_blank;
            int drawn = vertices_in(*state, &view, (HudOptions){.large_map = is_large},
                                    map_marks[ENTITY_STALKER].colour);
            assert_int_equal(drawn == 0, is_blank);
        }
    }
    maze_destroy(&level.maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_UI(a_name_shows_over_its_player_but_not_through_a_wall),
        WITH_UI(the_map_shows_which_doors_are_shut_and_only_grounds_that_were_seen),
        WITH_UI(the_large_map_of_the_largest_maze_costs_no_more),
        WITH_UI(the_large_map_shows_the_shore_to_a_player_on_it),
        WITH_UI(a_silent_server_is_announced_even_at_the_podium),
        WITH_UI(the_chat_entry_takes_the_place_of_the_kit_bar),
        WITH_UI(messages_and_hints_stay_above_a_banner_at_the_bottom),
        WITH_UI(any_view_is_drawn_within_the_window),
        cmocka_unit_test(the_inspector_moves_and_holds_the_camera),
        cmocka_unit_test(without_cheats_the_inspector_only_turns_the_camera),
        cmocka_unit_test(both_players_are_told_what_happened_and_who_did_it),
        cmocka_unit_test(a_load_turns_the_arrow_and_the_hint_to_the_bonfire),
        WITH_UI(a_hunters_map_has_traces_and_no_runners),
        WITH_UI(a_frozen_friend_behind_a_wall_is_pointed_to),
        WITH_UI(a_blank_map_never_shows_a_snowman),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
