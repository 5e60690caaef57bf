// Version 2 of the protocol as release 1.1 wrote it: each kind of message, and a recording.
#include "client/net/recording.h"
#include "client/net/replay.h"
#include "client/net/replica.h"
#include "common/base/memory.h"
#include "common/maze/ground.h"
#include "common/os/files.h"
#include "common/protocol/client_message.h"
#include "tests/support/test.h"

#include <sodium.h>

#include <stdlib.h>
#include <string.h>

enum { FILE_LIMIT = 1 << 20 };

typedef struct {
    const char *name;
    ServerMessage message;
} ServerCase;

typedef struct {
    const char *name;
    ClientMessage message;
} ClientCase;

static const ServerCase server_cases[] = {
    {"welcome", {SERVER_WELCOME, .welcome = {7, 0xfffffff0, "Igloo"}}},
    {"level",
     {SERVER_LEVEL,
      .level = {.serial = 9,
                .number = 3,
                .token_total = 4,
                .scenery_seed = 0xdeadbeef,
                .has_ground = true,
                .has_way_out = true,
                .is_standard = true,
                .lesson = LESSON_DOOR,
                .date = 20270131,
                .maze = {.width = 3, .height = 2, .theme = MAZE_THEME_DUNGEON},
                .rules = {.move = {60, 6144, 10240, 2048, 7168, 22528, .hunter_speed = 8704},
                          .mode = MODE_HUNT,
                          .collecting = COLLECT_BY_TOUCH,
                          .catching = CAUGHT_FROZEN,
                          .pickup_radius = 1200,
                          .catch_radius = 1126,
                          .round_ms = 150000,
                          .blizzard_ms = 30000,
                          .snowballs = 3,
                          .carry = 10,
                          .cells_per_gift = 32,
                          .players_per_hunter = 8,
                          .lives = 2,
                          .unexplored_map = true}}}},
    {"packed_maze",
     {SERVER_PACKED_MAZE, .maze = {16,
                                   {0x39, 0xfc, 0x3f, 0xbe, 0xb1, 0x38, 0xe3, 0x96, 0x00, 0x13,
                                    0x71, 0x25, 0xbe, 0x92, 0xf7, 0x4f}}}},
    {"profile", {SERVER_PROFILE, .profile = {4000, {"Ζωή", 0xe5484d, true, HAT_CONE, EMOTE_BOW}}}},
    {"standings",
     {SERVER_STANDINGS,
      .standings = {1024, 17, 2, {{5, 90, STATUS_FROZEN, 35}, {9, 2, STATUS_PLAYING, 0}}}}},
    {"event", {SERVER_EVENT, .event = {{EVENT_COMET_BANKED, 2, 4100, {-500, 9000}, 15}, "hi"}}},
    {"leaderboard", {SERVER_LEADERBOARD, .leaderboard = {1, {{"Wren", 12, 93500}}}}},
    {"pause", {SERVER_PAUSE, .paused = true}},
    {"heartbeat", {.kind = SERVER_HEARTBEAT}},
    {"goodbye", {SERVER_GOODBYE, .goodbye = {REASON_NOT_ALLOWED, "bye"}}},
    {"evening",
     {SERVER_EVENING, .evening = {.people = 5,
                                  .ready_people = 3,
                                  .waits_for_host = true,
                                  .own_ready = true,
                                  .own_vote = 2,
                                  .row_count = 1,
                                  .rows = {{7, 2, 11, 40, 3, .is_ready = true}},
                                  .award_count = 1,
                                  .awards = {{AWARD_MELTS, 7, 6}},
                                  .option_count = 2,
                                  .options = {{MODE_PARTY, 1}, {MODE_HUNT, 4}}}}},
    {"players", {SERVER_PLAYERS, .players = {2, 3, 2, {33, 4000}, PRIVILEGE_ADMIN}}},
};

static const ClientCase client_cases[] = {
    {"hello", {CLIENT_HELLO, .hello = {{"Ada", 0x102030, false, HAT_CROWN, EMOTE_DANCE}, "pâté"}}},
    {"chat", {CLIENT_CHAT, .chat = "привет"}},
    {"own_profile", {CLIENT_PROFILE, .profile = {"Bo", 1, true, HAT_ANTLERS, EMOTE_CHEER}}},
    {"request", {CLIENT_REQUEST, .request = {REQUEST_VOTE, {3072, -3072}, .value = 2}}},
};

// Each line of the file is a message's name, a space and its bytes in hexadecimal.
static EncodedMessage stored_message(const char *name) {
    size_t length = 0;
    char *text = file_read(FIXTURES "/1.1/messages.txt", FILE_LIMIT, &length, &(Problem){0});
    assert_non_null(text);
    EncodedMessage wire = {0};
    for (char *word = strtok(text, " \r\n"); word != NULL; word = strtok(NULL, " \r\n")) {
        const char *hex = strtok(NULL, " \r\n");
        if (strcmp(word, name) == 0) {
            sodium_hex2bin(wire.bytes, MAX_MESSAGE, hex, strlen(hex), NULL, &wire.length, NULL);
        }
    }
    free(text);
    assert_true(wire.length > 0);
    return wire;
}

TEST(the_reliable_messages_read_as_they_were_written) {
    for (size_t i = 0; i < COUNT_OF(server_cases); i++) {
        EncodedMessage wire = stored_message(server_cases[i].name);
        ServerMessage message;
        assert_true(server_message_decode(wire.bytes, wire.length, &message));
        assert_memory_equal(&message, &server_cases[i].message, sizeof message);
    }
    for (size_t i = 0; i < COUNT_OF(client_cases); i++) {
        EncodedMessage wire = stored_message(client_cases[i].name);
        ClientMessage message;
        assert_true(client_message_decode(wire.bytes, wire.length, &message));
        assert_memory_equal(&message, &client_cases[i].message, sizeof message);
    }
}

TEST(the_inputs_read_as_they_were_written) {
    EncodedMessage wire = stored_message("inputs");
    InputBatch batch;
    assert_true(inputs_decode(wire.bytes, wire.length, 70010, &batch));
    assert_true(batch.has_snapshot && batch.snapshot == 70000 && batch.first == 65535);
    assert_int_equal(batch.count, 2);
    for (int i = 0; i < batch.count; i++) {
        TimedInput timed = batch.inputs[i];
        assert_true(timed.epoch == 4 && timed.seen == 69990U + i);
        assert_true(timed.input.yaw == 9000 + 50 * i && timed.input.pitch == -700);
        assert_true(timed.input.forward == 15 && timed.input.right == -3);
        assert_int_equal(timed.input.buttons, i == 0 ? BUTTON_THROW : BUTTON_GIFT);
    }
}

static void receive_stored(Replica *replica, const char *name) {
    EncodedMessage wire = stored_message(name);
    assert_true(replica_receive(replica, wire.bytes, wire.length));
}

// Each of the three snapshots is the base of the next.
TEST(the_level_and_its_brief_snapshots_make_a_game) {
    static const char *const names[] = {"welcome",          "level",
                                        "packed_maze",      "brief_snapshot_1",
                                        "brief_snapshot_2", "brief_snapshot_3"};
    Replica *replica = replica_create();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        receive_stored(replica, names[i]);
    }
    const Maze *maze = &replica->level.maze;
    assert_int_equal(ground_barrier(maze, cell_at(1, 0), EAST), BARRIER_RED_DOOR);
    assert_true(cell_equal(ground_at(maze, cell_at(0, 0)).far_end, cell_at(2, 1)));
    const Snapshot *snapshot = &replica->current.snapshot;
    assert_true(snapshot->tick == 2 && replica->current.ack.next == 306);
    assert_true(point_equal(snapshot->self.mover.position, (Point){4009, 3000}));
    assert_true(snapshot->self.kit.reload == 18 && snapshot->self.carries_comet);
    assert_true(window_has(&snapshot->tokens, cell_at(1, 1)));
    assert_int_equal(snapshot->entity_count, 2);
    const Entity expected[] = {{4100, ENTITY_STALKER, .player = 7, .position = {8768, 9216}},
                               {4203, ENTITY_SNOWBALL, .height = 1024}};
    assert_memory_equal(snapshot->entities, expected, sizeof expected);
    replica_destroy(replica);
}

// tests/e2e/test_protocol.py makes the same sum with a decoder of its own.
static uint32_t add_snapshot(uint32_t sum, const Snapshot *snapshot) {
    const Mover *mover = &snapshot->self.mover;
    sum =
        31 * sum + snapshot->tick + 3 * mover->position.x + 5 * mover->position.z + 7 * mover->yaw;
    for (int i = 0; i < snapshot->entity_count; i++) {
        const Entity *entity = &snapshot->entities[i];
        sum = 31 * sum + entity->id + 3 * entity->position.x + 5 * entity->position.z +
              7 * entity->yaw + 11 * entity->height + 13 * entity->flags + 17 * entity->kind;
    }
    return sum;
}

TEST(every_snapshot_of_the_recording_reads_as_it_did) {
    size_t length = 0;
    Problem problem;
    char *bytes = file_read(FIXTURES "/1.1/party.rec", FILE_LIMIT, &length, &problem);
    RecordingCursor cursor;
    assert_true(recording_start((uint8_t *)bytes, length, "party.rec", &cursor, &problem));
    assert_int_equal(cursor.version, 2);
    Replica *replica = replica_create();
    uint32_t sum = 0;
    const uint8_t *message = NULL;
    while (recording_next(&cursor, &message, &length) == RECORDING_MESSAGE) {
        assert_true(replica_receive(replica, message, length));
        if (message_is_update(message, length)) {
            sum =
                add_snapshot(sum, &history_find(&replica->history, replica->newest_tick)->snapshot);
        }
    }
    assert_ptr_equal(cursor.next, cursor.end);
    assert_int_equal(sum, 0x2330193a);
    replica_destroy(replica);
    free(bytes);
}

TEST(the_recording_plays) {
    Replay *replay = replay_open(FIXTURES "/1.1/party.rec", &(Problem){0});
    assert_non_null(replay);
    View view;
    replay_view(replay, replay_length(replay), &view);
    assert_string_equal(view.subject.profile.name, "Ada");
    assert_int_equal(view.level->rules.mode, MODE_PARTY);
    assert_true(view.level->has_ground);
    assert_int_equal(view.level->token_total, 110);
    assert_int_equal(view.tokens_left, 80);
    assert_int_equal(view.standings.player_count, 8);
    replay_close(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reliable_messages_read_as_they_were_written),
        cmocka_unit_test(the_inputs_read_as_they_were_written),
        cmocka_unit_test(the_level_and_its_brief_snapshots_make_a_game),
        cmocka_unit_test(every_snapshot_of_the_recording_reads_as_it_did),
        cmocka_unit_test(the_recording_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
