// The reliable messages. Each is pinned to its bytes in version 1, which every later release must
// still read: add cases, but never change one.
#include "common/base/memory.h"
#include "common/maze/generate.h"
#include "common/motion/dimensions.h"
#include "common/protocol/client_message.h"
#include "common/protocol/server_message.h"
#include "tests/support/test.h"
#include "tests/unit/protocol/samples.h"

#include <string.h>

typedef struct {
    const char *hex;
    ServerMessage message;
} ServerCase;

typedef struct {
    const char *hex;
    ClientMessage message;
} ClientCase;

// Static, so that their padding is zero and they can be compared as memory.
static const ServerCase server_cases[] = {
    {"01a7f16cd219dbdb1b", {SERVER_WELCOME, .welcome = {7, 0xfffffff0, "Igloo"}}},
    {"03f000003400d0640000009822482a485a01000f00400000112000224000220000113000448055671540b400a4860"
     "0880b08a700",
     {SERVER_LEVEL,
      .level = {.serial = 65535,
                .number = 3,
                .token_total = 18,
                .scenery_seed = 0xdeadbeef,
                .maze = {.width = 6, .height = 7, .has_gate = true},
                .rules = {.move = {60, 6144, 10240, 2048, 7168, 22528, .cheats = true},
                          .mode = MODE_SANDBOX,
                          .collecting = COLLECT_CHESTS,
                          .catching = CAUGHT_FROZEN,
                          .controls = CONTROLS_CRAWLER,
                          .pickup_radius = 1200,
                          .catch_radius = 1126,
                          .hearing_steps = 4,
                          .freeze_ticks = 600,
                          .shield_ticks = 180,
                          .match_levels = 5}}}},
    {"04b701f00f", {SERVER_MAZE, .maze = {3, {0x1b, 0, 0xff}}}},
    {"050320d21f0000280aa95ced6cf99ce8ec0a",
     {SERVER_PROFILE, .profile = {4000, {"Ζωή", 0xe5484d, .is_bot = true}}}},
    {"0607100154e52990874e9d9a",
     {SERVER_STANDINGS,
      .standings = {1024, 17, 2, {{5, 90, STATUS_FROZEN, 35}, {9, 2, STATUS_PLAYING, 0}}}}},
    {"0778640210020cf03d006219859606",
     {SERVER_EVENT, .event = {{EVENT_CHAT, 2, 4100, {-500, 9000}, -1}, "hi"}}},
    {"0873040040406d792557e606", {SERVER_LEADERBOARD, .leaderboard = {1, {{"Wren", 12, 93500}}}}},
    {"0e9f9d35a80c80480f", {SERVER_PLAYERS, .players = {2, 3, 2, {33, 4000}, PRIVILEGE_ADMIN}}},
    {"0953", {SERVER_PAUSE, .paused = true}},
    {"0a", {.kind = SERVER_HEARTBEAT}},
    {"0b239d585e19", {SERVER_GOODBYE, .goodbye = {REASON_KICKED, "bye"}}},
};

static const ClientCase client_cases[] = {
    {"010300403420704164610a085cd8dc5cc2dd9b1c19",
     {CLIENT_HELLO, .hello = {{"Ada", 0x102030, .is_bot = false}, " pass\tword"}}},
    {"0312f46f3420342eb42c746db420", {CLIENT_CHAT, .chat = "привет"}},
    {"045755426f", {CLIENT_PROFILE, .profile = {"Bo", 1, .is_bot = true}}},
    {"05df002220800708", {CLIENT_REQUEST, .request = {REQUEST_MARK, .place = {3072, -3072}}}},
};

TEST(server_messages_round_trip) {
    for (const ServerCase *sample = server_cases; sample < server_cases + COUNT_OF(server_cases);
         sample++) {
        EncodedMessage wire;
        ServerMessage received;
        server_message_encode(sample->message, &wire);
        assert_wire_is(&wire, sample->hex);
        for (size_t cut = 0; cut < wire.length; cut++) {
            assert_false(server_message_decode(wire.bytes, cut, &received));
        }
        wire.bytes[wire.length++] = 0xa5; // As a later version might add.
        assert_true(server_message_decode(wire.bytes, wire.length, &received));
        assert_memory_equal(&received, &sample->message, sizeof received);
    }
}

TEST(client_messages_round_trip) {
    for (const ClientCase *sample = client_cases; sample < client_cases + COUNT_OF(client_cases);
         sample++) {
        EncodedMessage wire;
        ClientMessage received;
        client_message_encode(sample->message, &wire);
        assert_wire_is(&wire, sample->hex);
        for (size_t cut = 0; cut < wire.length; cut++) {
            assert_false(client_message_decode(wire.bytes, cut, &received));
        }
        wire.bytes[wire.length++] = 0xa5;
        assert_true(client_message_decode(wire.bytes, wire.length, &received));
        assert_memory_equal(&received, &sample->message, sizeof received);
    }
}

static bool decode_level(Level level, Level *out) {
    EncodedMessage wire;
    ServerMessage received;
    server_message_encode((ServerMessage){SERVER_LEVEL, .level = level}, &wire);
    bool accepted = server_message_decode(wire.bytes, wire.length, &received);
    *out = received.level;
    return accepted;
}

TEST(a_level_that_cannot_be_played_is_refused_and_an_unknown_mode_is_not) {
    Level levels[5];
    Level received;
    for (int i = 0; i < 5; i++) {
        levels[i] = server_cases[1].message.level;
    }
    levels[0].rules.move.tick_rate = 0;
    levels[1].maze.width = MAZE_MAX_SIDE + 1;
    levels[2].rules.move.walk_speed = -1;
    levels[3].rules.hearing_steps = INT32_MAX / CELL_SIZE;
    levels[4].rules.mode = (Mode)40;
    for (int i = 0; i < 4; i++) {
        assert_false(decode_level(levels[i], &received));
    }
    assert_true(decode_level(levels[4], &received));
    assert_int_equal(received.rules.mode, MODE_ARENA);
}

TEST(mazes_round_trip_in_pieces) {
    Random random = {4};
    for (int round = 0; round < 30; round++) {
        int side = round < 3 ? MAZE_MAX_SIDE : random_between(&random, 4, 100);
        Maze sent =
            maze_generate((MazeStyle)(round % 3), side, random_between(&random, 4, side), &random);
        Maze received = maze_create(sent.width, sent.height);
        MazePiece piece;
        for (int index = 0; index < maze_piece_count(&sent); index++) {
            piece = maze_piece_cut(&sent, index);
            assert_true(maze_piece_apply(&received, index, &piece));
        }
        assert_memory_equal(received.sides, sent.sides, (size_t)sent.width * sent.height);
        assert_false(maze_piece_apply(&received, maze_piece_count(&sent), &piece));
        memset(piece.bytes, 0xff, sizeof piece.bytes);
        assert_false(maze_piece_apply(&received, maze_piece_count(&sent) - 1, &piece));
        maze_destroy(&sent);
        maze_destroy(&received);
    }
}

TEST(every_reason_has_a_name_and_a_sentence) {
    for (int reason = 0; reason <= REASON_COUNT; reason++) {
        const char *sentence = reason_sentence((Reason)reason);
        assert_int_equal(sentence[strlen(sentence) - 1], '.');
        for (int other = 0; other < reason; other++) {
            assert_string_not_equal(reason_name((Reason)reason), reason_name((Reason)other));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(server_messages_round_trip),
        cmocka_unit_test(client_messages_round_trip),
        cmocka_unit_test(a_level_that_cannot_be_played_is_refused_and_an_unknown_mode_is_not),
        cmocka_unit_test(mazes_round_trip_in_pieces),
        cmocka_unit_test(every_reason_has_a_name_and_a_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
