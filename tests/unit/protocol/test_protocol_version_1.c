// What version 1 of the protocol fixes besides the reliable messages: snapshots, inputs, the status
// query, the meaning of numbers, and movement. Add cases, but never change one.
#include "common/base/memory.h"
#include "common/motion/dimensions.h"
#include "common/net/query.h"
#include "common/protocol/disconnect_reason.h"
#include "common/protocol/maze_piece.h"
#include "common/world/event.h"
#include "common/world/level.h"
#include "common/world/request.h"
#include "tests/support/test.h"
#include "tests/unit/protocol/samples.h"

// No two fields of a delta have the same value, so that none can take another's place.
static const Update first_update =
    {.ack = {.next = 65530, .waiting = 3, .fewest = 2},
     .snapshot = {
         .tick = 0xfffffffe,
         .progress =
             {.level_serial = 9, .phase = PHASE_PODIUM, .phase_ends = 700, .tokens_left = 31},
         .self = {.mover = {.position = {21504, -3100},
                            .height = 1800,
                            .climb = -400,
                            .yaw = 40000,
                            .pitch = -1200,
                            .stance = STANCE_DRIVING,
                            .heading = 39000,
                            .steering = -600,
                            .speed = 15360},
                  .epoch = 200,
                  .placements = 17,
                  .status = STATUS_WATCHING,
                  .freeze_ends = 500,
                  .shield_ends = 600,
                  .shielded = true,
                  .followed = 7,
                  .score = 55,
                  .tokens_taken = 48,
                  .guide = {11, 12}},
         .tokens =
             {.centre = {5, -1},
              .rows =
                  {[0] = 0x1ffffff, [1] = 0x1ffffff, [2] = 0x1555555, [3] = 0xf0, [24] = 1 << 24}},
         .entity_count = 2,
         .entities = {{.id = 7,
                       .kind = ENTITY_PLAYER,
                       .flags = PLAYER_FROZEN,
                       .position = {20480, 1024},
                       .height = 320,
                       .yaw = 0x4000,
                       .tilt = -0x300},
                      {.id = 4002,
                       .kind = ENTITY_SNOWMAN,
                       .flags = SNOWMAN_STUNNED,
                       .position = {27648, 9216},
                       .height = 0,
                       .yaw = 0x8000,
                       .tilt = 0}},
     }};

// The tick wraps, the window moves, a token goes, and one entity each moves, goes and comes.
static Update second_update(void) {
    Update update = first_update;
    Snapshot *snapshot = &update.snapshot;
    update.ack.next = 1;
    snapshot->tick = 2;
    snapshot->self.mover.position.x += 512;
    snapshot->self.has_guide = true;
    snapshot->tokens =
        (CellWindow){.centre = {6, 1}, .rows = {[0] = 0xaaaaaa, [1] = 0x70, [22] = 1 << 23}};
    snapshot->entities[0] = snapshot->entities[1];
    snapshot->entities[0].position.z += 160;
    snapshot->entities[1] = (Entity){.id = 9122,
                                     .kind = ENTITY_CHEST,
                                     .flags = PICKUP_TAKEN,
                                     .position = {33792, 3072},
                                     .height = 0,
                                     .yaw = 0x1200,
                                     .tilt = 0};
    return update;
}

static void assert_update_is(Update update, const Update *base, const char *hex) {
    EncodedMessage wire;
    Update received;
    update_encode(&update, base, 1, &wire);
    assert_wire_is(&wire, hex);
    assert_true(update_decode(wire.bytes, wire.length, 0, base, &received));
    assert_updates_equal(&received, &update);
}

TEST(snapshots_keep_their_bytes) {
    assert_update_is(first_update, NULL,
                     "02feff01c0030000f2ff03400414803f080022e274023c0b400c034f0a00202e0ce02d00"
                     "88800300cfffa3a18c4e8036a220269500845f80b8686a0302f6ffffffffffffaaaaaaf0"
                     "000000000000000000000000000000000000000000000000000000000000000000000000"
                     "00000000000000000000000000000000000000000000000000000000000000603d1e8087"
                     "021140442e21c0d1e3053c088820889005");
    assert_update_is(second_update(), &first_update,
                     "020200790060fe3f2002749565482c7900a83af0021e041e242b01");
}

TEST(inputs_keep_their_bytes) {
    const InputBatch batch = {
        .has_snapshot = true,
        .snapshot = 70000,
        .first = 65535,
        .count = 2,
        .inputs = {{{BUTTON_SPRINT | BUTTON_USE, 15, -7, 50000, -900}, 4, 69990},
                   {{BUTTON_JUMP, 15, -7, 50100, -900}, 4, 69991}},
    };
    EncodedMessage wire;
    inputs_encode(&batch, &wire);
    assert_wire_is(&wire, "027011ffffc30300886a08f8b04b63a9422608b500");
}

TEST(the_status_query_keeps_its_bytes) {
    const ServerStatus status = {"Igloo", "arena", "1.0.0", 1, 3, 4, 64, 7, true};
    EncodedMessage wire = {.length = 17};
    query_write_request(wire.bytes, 0x0807060504030201);
    assert_wire_is(&wire, "ffffffff534d5a51010203040506070800");
    wire.length = query_write_reply(wire.bytes, 0x0807060504030201, &status);
    assert_wire_is(&wire, "ffffffff534d5a520102030405060708010549676c6f6f02056172656e610305312e302e"
                          "300404010000000504030000000604040000000704400000000804070000000904010000"
                          "00");
}

static void assert_rising(const int *values, size_t count, bool are_bits) {
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(values[i], are_bits ? 1 << i : (int)i);
    }
}

#define ASSERT_RISING(are_bits, ...)                                                               \
    assert_rising((const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})), are_bits)

TEST(numbers_keep_their_meanings) {
    ASSERT_RISING(false, MODE_CLASSIC, MODE_ARENA, MODE_CRAWL, MODE_SANDBOX);
    ASSERT_RISING(false, COLLECT_BY_ENTERING, COLLECT_BY_TOUCH, COLLECT_CHESTS);
    ASSERT_RISING(false, CAUGHT_OUT, CAUGHT_FROZEN, CAUGHT_NEVER);
    ASSERT_RISING(false, CONTROLS_MOUSE_LOOK, CONTROLS_CRAWLER);
    ASSERT_RISING(false, PHASE_PLAYING, PHASE_CLEARED, PHASE_LOST, PHASE_PODIUM);
    ASSERT_RISING(false, STATUS_PLAYING, STATUS_FROZEN, STATUS_OUT, STATUS_ASHORE, STATUS_WATCHING);
    ASSERT_RISING(false, STANCE_WALKING, STANCE_HELD, STANCE_FLYING, STANCE_GHOST, STANCE_DRIVING);
    ASSERT_RISING(false, ENTITY_PLAYER, ENTITY_SNOWMAN, ENTITY_MARBLE, ENTITY_BEACH_BALL,
                  ENTITY_CHEST, ENTITY_BUGGY);
    ASSERT_RISING(false, REQUEST_PLAY, REQUEST_SHORE, REQUEST_WATCH, REQUEST_MARK, REQUEST_PAUSE,
                  REQUEST_RESUME, REQUEST_RECORDS);
    ASSERT_RISING(false, EVENT_JOIN, EVENT_LEAVE, EVENT_CHAT, EVENT_LEVEL, EVENT_CLEARED,
                  EVENT_LOST, EVENT_MATCH_OVER, EVENT_TOKEN, EVENT_CAUGHT, EVENT_THAW,
                  EVENT_RESPAWN, EVENT_STUN, EVENT_MARK);
    ASSERT_RISING(true, BUTTON_SPRINT, BUTTON_JUMP, BUTTON_CREEP, BUTTON_USE, BUTTON_UP,
                  BUTTON_DOWN, BUTTON_FLY, BUTTON_GHOST);
    ASSERT_RISING(true, PLAYER_SPRINTING, PLAYER_FROZEN, PLAYER_SHIELDED, PLAYER_CREEPING,
                  PLAYER_DRIVING, PLAYER_FLYING);
    ASSERT_RISING(true, SNOWMAN_ANGRY, SNOWMAN_STUNNED);
}

TEST(reasons_keep_their_numbers_and_their_names_in_logs) {
    static const char *const names[] = {
        "timed_out",   "left",     "full",          "wrong_password",   "version",
        "banned",      "kicked",   "shutting_down", "too_many_guesses", "too_many_from_address",
        "flooding",    "too_slow", "malformed",     "replaced",         "no_reply",
        "key_changed",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(reason_name((Reason)i), names[i]);
    }
}

// With a gate, a loop, dead ends and a solid block.
static Maze small_maze(void) {
    Maze maze = maze_create(4, 4);
    maze.has_gate = true;
    assert_true(maze_piece_apply(&maze, 0, &(MazePiece){4, {0x97, 0x89, 0x97, 0x04}}));
    return maze;
}

// Five minutes of random play from each start, at a low, the usual and a high tick rate.
static uint64_t hash_of_play(Mover start, bool cheats) {
    static const int tick_rates[] = {10, 60, 240};
    Maze maze = small_maze();
    Random random = {1};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        MoveRules rules = {tick_rates[i], 6144, 10240, 3072, 8192, 24576, .cheats = cheats};
        Mover mover = start;
        Input input = {0};
        for (int tick = 0; tick < 300 * rules.tick_rate; tick++) {
            if (tick % rules.tick_rate == 0) {
                uint32_t bits = random_next(&random);
                input = (Input){.buttons = bits & bits >> 8 & 0xff,
                                .forward = (int8_t)((int)(bits >> 16 & 31) - 10),
                                .right = (int8_t)((int)(bits >> 21 & 31) - 16)};
                input.yaw = (Angle)random_next(&random);
            }
            mover_step(&mover, input, &maze, &rules);
            const int32_t state[] = {mover.position.x, mover.position.z, mover.height,
                                     mover.climb,      mover.stance,     mover.heading,
                                     mover.steering,   mover.speed};
            for (size_t field = 0; field < COUNT_OF(state); field++) {
                hash = random_mix(hash + (uint32_t)state[field]);
            }
        }
    }
    maze_destroy(&maze);
    return hash;
}

// A released client predicts with its own mover_step, walls and props. If the server's differ, its
// player is pulled back at every snapshot.
TEST(movement_stays_the_same_to_the_bit) {
    Point in_maze = cell_centre(MAZE_GATE_CELL);
    Point ashore = {FIXED(-40), FIXED(2)};
    assert_int_equal(hash_of_play((Mover){.position = in_maze}, false), 0xa36afc06292b7633);
    assert_int_equal(hash_of_play((Mover){.position = in_maze}, true), 0xefa0e87e8d665b86);
    assert_int_equal(hash_of_play((Mover){.position = ashore}, false), 0xe59f87cdeb6244ab);
    assert_int_equal(hash_of_play((Mover){.position = ashore, .stance = STANCE_DRIVING}, false),
                     0xbdce0f7ac84e1f44);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snapshots_keep_their_bytes),
        cmocka_unit_test(inputs_keep_their_bytes),
        cmocka_unit_test(the_status_query_keeps_its_bytes),
        cmocka_unit_test(numbers_keep_their_meanings),
        cmocka_unit_test(reasons_keep_their_numbers_and_their_names_in_logs),
        cmocka_unit_test(movement_stays_the_same_to_the_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
