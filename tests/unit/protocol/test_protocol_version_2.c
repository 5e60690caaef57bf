// What version 2 of the protocol adds to version 1. Add cases, but never change one.
#include "common/base/memory.h"
#include "common/motion/snowball.h"
#include "common/protocol/ground_piece.h"
#include "common/protocol/server_message.h"
#include "tests/support/drawn_maze.h"
#include "tests/unit/protocol/samples.h"

TEST(snapshots_keep_their_bytes) {
    Update update = {
        .snapshot = {
            .tick = 1000,
            .progress = {.round_ends = 9000, .blizzard = true},
            .self = {.mover = {.side = SIDE_SMALL_HUNTER, .stagger = 54, .slide = 72, .cocoa = 300},
                     .kit = {.snowballs = 5, .gift = GIFT_ICE, .reload = 24, .scoop = 59},
                     .load = 10,
                     .jolts = 200,
                     .bonfire = {11, 12},
                     .immune_ends = 1100,
                     .torch_ends = 1400},
            .entity_count = 1,
            .entities = {
                {.id = 7, .kind = ENTITY_GIFT_BOX, .load = 9, .flags = 0x3fc0, .player = 4000}}}};
    EncodedMessage wire;
    Update received;
    update_encode(&update, NULL, &wire);
    assert_wire_is(&wire, "02e80301004004f04f8c3ed2100304a37482980000400400beb24e00101400f1058058"
                          "468979701a3c040f0110f1275001447a");
    assert_true(update_decode(wire.bytes, wire.length, 0, NULL, &received));
    assert_updates_equal(&received, &update);

    received.snapshot.tick++;
    received.snapshot.self.draws_snowmen = true;
    update_encode(&received, &update, &wire);
    assert_wire_is(&wire, "02e903130000100100506204");
}

TEST(the_rules_keep_their_bytes) {
    ServerMessage message = {.kind = SERVER_LEVEL,
                             .level = {.maze = {.width = 8, .height = 8},
                                       .rules = {.move = {.tick_rate = 60, .hunter_speed = 8704},
                                                 .mode = MODE_HUNT,
                                                 .round_ms = 150000,
                                                 .blizzard_ms = 30000,
                                                 .snowballs = 3,
                                                 .carry = 10,
                                                 .cells_per_gift = 32,
                                                 .players_per_hunter = 8}}};
    EncodedMessage wire;
    server_message_encode(message, &wire);
    assert_wire_is(&wire, "03c4a20800009808003f04280080e89300403475cb888800884000");
    ServerMessage received;
    assert_true(server_message_decode(wire.bytes, wire.length, &received));
    server_message_encode(received, &wire);
    assert_wire_is(&wire, "03c4a20800009808003f04280080e89300403475cb888800884000");
}

TEST(an_expeditions_level_keeps_its_bytes) {
    ServerMessage message = {
        .kind = SERVER_LEVEL,
        .level = {.has_way_out = true,
                  .lesson = LESSON_DEEP_SNOW,
                  .date = 20270131,
                  .is_standard = true,
                  .maze = {.width = 8, .height = 8},
                  .rules = {.move.tick_rate = 60, .lives = 3, .unexplored_map = true}}};
    EncodedMessage wire;
    server_message_encode(message, &wire);
    assert_wire_is(&wire, "0300e2b8289606000074c3545300000026000020047401");
    ServerMessage received;
    assert_true(server_message_decode(wire.bytes, wire.length, &received));
    assert_true(received.level.date == 20270131 && received.level.rules.lives == 3);

    message.level.rules.lives = MAX_LIVES + 1;
    server_message_encode(message, &wire);
    assert_false(server_message_decode(wire.bytes, wire.length, &received));
}

static void assert_counts_from(int first, const int *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(values[i], first + (int)i);
    }
}

#define ASSERT_FROM(first, ...)                                                                    \
    assert_counts_from(first, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))
#define BIT(flag) __builtin_ctz(flag)

TEST(numbers_keep_their_meanings) {
    ASSERT_FROM(4, MODE_PARTY, MODE_HUNT, MODE_EXPEDITION);
    ASSERT_FROM(0, LESSON_NONE, LESSON_DRIFTER, LESSON_FENCE, LESSON_ICE, LESSON_STALKER,
                LESSON_SLEEPER, LESSON_TUNNEL, LESSON_DEEP_SNOW, LESSON_AMBUSHER, LESSON_DOOR);
    ASSERT_FROM(16, ENTITY_WAY_OUT);
    ASSERT_FROM(29, EVENT_LIFE_LOST, EVENT_WAY_OUT_OPEN);
    ASSERT_FROM(0, SIDE_RUNNER, SIDE_HUNTER, SIDE_SMALL_HUNTER);
    ASSERT_FROM(0, GIFT_NONE, GIFT_COCOA, GIFT_TORCH, GIFT_ICE);
    ASSERT_FROM(6, ENTITY_STALKER, ENTITY_AMBUSHER, ENTITY_SLEEPER, ENTITY_SNOWBALL,
                ENTITY_SPILLED_TOKEN, ENTITY_BONFIRE, ENTITY_GIFT_BOX, ENTITY_ICE_PATCH,
                ENTITY_FOOTPRINT, ENTITY_NOISE, ENTITY_WAY_OUT, ENTITY_COMET);
    ASSERT_FROM(13, EVENT_ROUND_OVER, EVENT_BLIZZARD, EVENT_HUNTER, EVENT_THROW, EVENT_SPLAT,
                EVENT_HIT, EVENT_SPILL, EVENT_PICK_UP, EVENT_BANK, EVENT_GIFT_TAKEN,
                EVENT_GIFT_USED, EVENT_SLIP, EVENT_MELT, EVENT_EMOTE, EVENT_LEVER, EVENT_TUNNEL,
                EVENT_LIFE_LOST, EVENT_WAY_OUT_OPEN, EVENT_COMET_FALLING, EVENT_COMET_TAKEN,
                EVENT_COMET_DROPPED, EVENT_COMET_BANKED);
    ASSERT_FROM(8, BIT(BUTTON_THROW), BIT(BUTTON_GIFT));
    ASSERT_FROM(6, BIT(PLAYER_STAGGERED), BIT(PLAYER_IMMUNE), BIT(PLAYER_SCOOPING),
                BIT(PLAYER_SLIDING), BIT(PLAYER_COCOA), BIT(PLAYER_TORCH), BIT(PLAYER_HUNTER),
                BIT(PLAYER_SMALL), BIT(PLAYER_TUNNELLED));
    ASSERT_FROM(2, BIT(SNOWMAN_ASLEEP), BIT(SNOWMAN_STALKING), BIT(SNOWMAN_AMBUSHING),
                BIT(SNOWMAN_FLEEING));
}

// A client predicts all of this with its own copy of the code.
TEST(staggering_sliding_hunting_and_throwing_keep_their_results) {
    const SharedRules rules = {.move = {60, 6144, 10240, 3072, 8192, 24576, .hunter_speed = 8704},
                               .snowballs = 3};
    Maze maze = maze_create(2, 2);
    maze_open(&maze, cell_at(0, 0), EAST);
    maze_open(&maze, cell_at(1, 0), SOUTH);
    Random random = {2};
    Mover mover = {.position = cell_centre(cell_at(0, 0))};
    Kit kit = {.snowballs = 3};
    Input input = {0};
    uint64_t hash = 0;
    for (int tick = 0; tick < 20000; tick++) {
        if (tick % 80 == 0) {
            input =
                (Input){.forward = AXIS_MAX, .buttons = (uint16_t)(random_next(&random) & 0x307)};
            input.yaw = (Angle)random_next(&random);
            input.pitch = (int16_t)random_between(&random, -4000, 8000);
            mover.side = (uint8_t)int_max(0, random_between(&random, -5, SIDE_SMALL_HUNTER));
            mover.stagger = random_chance(&random, 10) ? 54 : 0;
            kit.gift = random_chance(&random, 10) ? GIFT_COCOA : GIFT_NONE;
        }
        Point from = mover.position;
        mover_step(&mover, input, &maze, &rules.move);
        if (kit_step(&kit, &mover, input, &rules).threw) {
            Snowball ball = snowball_throw(&mover);
            while (snowball_step(&ball, &maze, 60) == SNOWBALL_IN_FLIGHT) {
            }
            hash = random_mix(hash ^
                              (uint32_t)(ball.position.x + 7 * ball.position.z + 31 * ball.height));
        }
        if (tick % 200 == 0) {
            mover_slip(&mover, from, cell_centre(cell_of(from)), &rules.move);
        }
        hash = random_mix(hash ^
                          (uint32_t)(mover.position.x + 7 * mover.position.z + 31 * kit.snowballs));
    }
    maze_destroy(&maze);
    assert_int_equal(hash, UINT64_C(0xf335aa7626ec62bc));
}

static const char every_ground[] = "+---+---+---+\n"
                                   "|<1~ ~, r^L:|\n"
                                   "+   F   +bbb+\n"
                                   "| _   _ x 1>|\n"
                                   "+---+---+---+\n";

TEST(ground_keeps_its_bytes_and_what_does_not_fit_the_walls_is_refused) {
    static const uint8_t bytes[] = {0, 0x01, 0xe1, 2, 1,    0, 0x25, 0, 0,    0xc2, 0x10,
                                    0, 0x08, 0,    0, 0x18, 0, 0,    0, 0x60, 0,    0};
    // An unknown floor and landmark, a tunnel out of the maze, a run past its end, a door in a
    // wall.
    static const uint8_t damages[][2] = {{1, 3}, {7, 9}, {3, 200}, {17, 1}, {9, 0x22}};
    Blueprint drawn = drawn_maze(every_ground);
    int next = 0;
    MazePiece piece = ground_piece_cut(&drawn.maze, &next);
    assert_int_equal(piece.length, sizeof bytes);
    assert_memory_equal(piece.bytes, bytes, sizeof bytes);
    assert_true(ground_piece_apply(&drawn.maze, &(int){0}, &piece));
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        MazePiece damaged = piece;
        damaged.bytes[damages[i][0]] = damages[i][1];
        assert_false(ground_piece_apply(&drawn.maze, &(int){0}, &damaged));
    }
    piece.length--;
    assert_false(ground_piece_apply(&drawn.maze, &(int){0}, &piece));
    blueprint_destroy(&drawn);
}

TEST(moving_over_the_ground_keeps_its_results) {
    const MoveRules rules = {60, 6144, 10240, 3072, 8192, .gravity = 24576};
    Blueprint drawn = drawn_maze(every_ground);
    Random random = {2};
    Mover mover = {.position = cell_centre(cell_at(0, 0))};
    Input input = {.forward = AXIS_MAX};
    uint64_t hash = 0;
    for (int tick = 0; tick < 40000; tick++) {
        if (tick % 60 == 0) {
            input.buttons = (uint16_t)random_below(&random, BUTTON_CREEP);
            input.yaw = (Angle)random_next(&random);
            drawn.maze.doors_swapped = random_chance(&random, 50);
        }
        mover_step(&mover, input, &drawn.maze, &rules);
        hash = random_mix(hash ^ (uint32_t)(mover.position.x + 7 * mover.position.z));
    }
    blueprint_destroy(&drawn);
    assert_true(mover.tunnels > 0);
    assert_int_equal(hash, UINT64_C(0x16f6330cc9a6674c));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snapshots_keep_their_bytes),
        cmocka_unit_test(the_rules_keep_their_bytes),
        cmocka_unit_test(an_expeditions_level_keeps_its_bytes),
        cmocka_unit_test(numbers_keep_their_meanings),
        cmocka_unit_test(staggering_sliding_hunting_and_throwing_keep_their_results),
        cmocka_unit_test(ground_keeps_its_bytes_and_what_does_not_fit_the_walls_is_refused),
        cmocka_unit_test(moving_over_the_ground_keeps_its_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
