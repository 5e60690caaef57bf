// What version 2 of the protocol adds to version 1. Add cases, but never change one.
#include "common/base/memory.h"
#include "common/motion/snowball.h"
#include "common/protocol/packed_maze.h"
#include "common/protocol/server_message.h"
#include "tests/support/drawn_maze.h"
#include "tests/unit/protocol/samples.h"

#include <stdlib.h>
#include <string.h>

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
    update_encode(&update, NULL, 2, &wire);
    assert_wire_is(&wire, "0fe80391413ce80fd20331030433caf4e48098d2e4d1876000826200e2eb0010cb9842"
                          "074e8387e0210022fe042a80480f");
    assert_true(update_decode(wire.bytes, wire.length, 0, NULL, &received));
    assert_updates_equal(&received, &update);

    received.snapshot.tick++;
    received.snapshot.self.draws_snowmen = true;
    update_encode(&received, &update, 2, &wire);
    assert_wire_is(&wire, "0fe90323b700");
}

// Every extrapolated field changes at a pace of its own, and a little faster in each step.
static Update update_in_motion(int step) {
    int way = step * (step + 20);
    Mover mover = {.position = {FIXED(9) + 31 * way, FIXED(70) - 17 * way},
                   .height = 5 * way,
                   .climb = 900 - 11 * way,
                   .yaw = (Angle)(-3000 + 97 * way),
                   .pitch = (int16_t)(-13 * way),
                   .stagger = (uint16_t)(300 - way),
                   .slide = (uint16_t)(400 - 2 * way),
                   .cocoa = (uint16_t)(500 - 3 * way),
                   .glide = {7 * way, -19 * way}};
    Entity entity = {.id = 9,
                     .position = {37 * way, -43 * way},
                     .height = 23 * way,
                     .yaw = (Angle)(5000 - 149 * way)};
    return (Update){
        .ack.next = (InputNumber)(way - 30),
        .snapshot = {.tick = (Tick)(step * (step + 2)),
                     .progress = {.tokens_left = 800 - 4 * way, .played_ms = 29 * way},
                     .self = {.mover = mover,
                              .kit = {.reload = (uint8_t)(90 - way), .scoop = (uint8_t)(way / 2)}},
                     .entity_count = 2,
                     .entities = {entity, {.id = (EntityId)(50 + step), .position.x = 16 * way}}}};
}

TEST(extrapolated_snapshots_keep_their_bytes) {
    Update updates[3];
    EncodedMessage wire;
    for (int step = 0; step < 3; step++) {
        updates[step] = update_in_motion(step);
        update_encode(&updates[step], step > 0 ? &updates[step - 1] : NULL, 2, &wire);
    }
    assert_wire_is(&wire, "0f08000b11f80e04859711177f1002260a261881097c81d0802180b8002d70c082e288"
                          "f8c017f010");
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

TEST(a_packed_maze_keeps_its_bytes) {
    Blueprint drawn = drawn_maze(every_ground);
    for (int has_ground = 0; has_ground <= 1; has_ground++) {
        EncodedMessage wire;
        uint8_t *bytes = maze_pack(&drawn.maze, has_ground, &wire.length);
        memcpy(wire.bytes, bytes, wire.length);
        free(bytes);
        assert_wire_is(&wire, has_ground ? "39fc3fbeb138e39600137125be92f74f" : "0b0f");
    }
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
        cmocka_unit_test(extrapolated_snapshots_keep_their_bytes),
        cmocka_unit_test(the_rules_keep_their_bytes),
        cmocka_unit_test(an_expeditions_level_keeps_its_bytes),
        cmocka_unit_test(numbers_keep_their_meanings),
        cmocka_unit_test(staggering_sliding_hunting_and_throwing_keep_their_results),
        cmocka_unit_test(a_packed_maze_keeps_its_bytes),
        cmocka_unit_test(moving_over_the_ground_keeps_its_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
