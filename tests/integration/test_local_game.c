// The server inside the client. The build runs this twice: as it is, and linked so that no thread
// can be started, as on a platform that has none.
#include "client/local/local_game.h"
#include "client/net/session.h"
#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/thread.h"
#include "server/records/database.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef WITHOUT_THREADS
Thread *__wrap_thread_start(void (*run)(void *context), void *context);
Thread *__wrap_thread_start(void (*run)(void *context), void *context) {
    (void)run, (void)context;
    return NULL;
}
#endif

typedef struct {
    Session *session;
    View view;
    char heard[4096]; // All the chat so far.
} Player;

typedef struct {
    Path home;
    LocalGame *game;
    Player owner, guest;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    fixture->home = scratch_create();
    return setenv("XDG_DATA_HOME", fixture->home.text, true);
}

static int tear_down(void **state) {
    scratch_remove(&((Fixture *)*state)->home);
    free(*state);
    return 0;
}

static void frame_of(Player *player) {
    if (player->session != NULL) {
        session_frame(player->session, (Input){0}, clock_now(), &player->view);
        for (int i = 0; i < player->view.event_count; i++) {
            size_t used = strlen(player->heard);
            text_copy(&player->heard[used], sizeof player->heard - used,
                      player->view.events[i].text);
        }
    }
}

static void frame(Fixture *fixture) {
    clock_sleep_until(clock_now() + SECOND / 100);
    local_game_update(fixture->game);
    frame_of(&fixture->owner);
    frame_of(&fixture->guest);
}

#define FRAMES_UNTIL(fixture, condition)                                                           \
    for (Micros deadline = clock_now() + 60 * SECOND; !(condition); frame(fixture)) {              \
        assert_true(clock_now() < deadline && "in time: " #condition);                             \
    }

static void open_game(Fixture *fixture, bool is_hosted) {
    EmbeddedServerDef def = {"Ours", MODE_CLASSIC, .is_hosted = is_hosted, .bind = {"127.0.0.1"},
                             .password = "secret"};
    Problem problem;
    fixture->game = local_game_open(&def, &problem);
    assert_non_null(fixture->game);
    fixture->owner = (Player){
        .session = session_open(&(SessionDef){.transport = local_game_transport(fixture->game),
                                              .profile.name = "Ada",
                                              .trust = TRUST_OWN_SERVER,
                                              .autoplay = true})};
    FRAMES_UNTIL(fixture, session_state(fixture->owner.session).stage == SESSION_PLAYING);
}

static void close_game(Fixture *fixture) {
    session_close(fixture->owner.session);
    local_game_close(fixture->game);
}

static void command(Fixture *fixture, Player *player, const char *line, const char *answer) {
    player->heard[0] = '\0';
    session_say(player->session, line);
    FRAMES_UNTIL(fixture, strstr(player->heard, answer) != NULL);
}

static SessionStage join(Fixture *fixture, const char *password) {
    SessionDef def = {.server = {.host = "127.0.0.1", .port = local_game_port(fixture->game)},
                      .profile.name = "Bo"};
    text_copy(def.password, sizeof def.password, password);
    Session *session = fixture->guest.session = session_open(&def);
    FRAMES_UNTIL(fixture, session_state(session).stage >= SESSION_PLAYING);
    return session_state(session).stage;
}

TEST(a_game_alone_opens_no_port_and_keeps_its_record_in_the_data_folder) {
    Fixture *fixture = *state;
    open_game(fixture, false);
    assert_int_equal(local_game_port(fixture->game), 0);
    assert_string_equal(session_state(fixture->owner.session).warning.text, "");
    const char *const quick[] = {"/set rules.caught never", "/set rules.walk_speed 20",
                                 "/set rules.token_percent 1"};
    for (size_t i = 0; i < sizeof quick / sizeof *quick; i++) {
        command(fixture, &fixture->owner, quick[i], " = ");
    }
    FRAMES_UNTIL(fixture, fixture->owner.view.phase == PHASE_CLEARED);
    close_game(fixture);

    RecordsCache cache = {0};
    Problem problem;
    database_close(
        database_open(scratch_path(&fixture->home, "snowmaze/records.db").text, &cache, &problem));
    assert_true(cache.category_count > 0);
    assert_string_equal(cache.categories[0].leaders.rows[0].name, "Ada");
    cache_destroy(&cache);
}

TEST(the_host_is_the_admin_of_a_world_that_guests_share) {
    Fixture *fixture = *state;
    open_game(fixture, true);
    command(fixture, &fixture->owner, "/reload", "Reloaded.");
    assert_int_equal(join(fixture, ""), SESSION_ENDED);
    assert_int_equal(session_state(fixture->guest.session).reason, REASON_WRONG_PASSWORD);
    session_close(fixture->guest.session);
    assert_int_equal(join(fixture, "secret"), SESSION_PLAYING);
    session_say(fixture->guest.session, "Hello from outside");
    FRAMES_UNTIL(fixture, strstr(fixture->owner.heard, "Hello from outside") != NULL);

    command(fixture, &fixture->guest, "/kick Ada", "Only this server's admins");
    command(fixture, &fixture->owner, "/kick Ada", "is hosting this game");
    command(fixture, &fixture->owner, "/ban Ada", "is hosting this game");
    command(fixture, &fixture->owner, "/deop Ada", "always its admin");
    command(fixture, &fixture->owner, "/admins", "Ada, who started this game");
    command(fixture, &fixture->owner, "/ban 127.0.0.1", "removed 1 from the game");
    FRAMES_UNTIL(fixture, session_state(fixture->guest.session).reason == REASON_BANNED);
    session_close(fixture->guest.session);
    close_game(fixture);
}

static void expect_privilege(Fixture *fixture, Player *player, Privilege privilege) {
    session_request(player->session, (Request){.kind = REQUEST_PLAYERS});
    const PlayerPage *page = &player->view.players;
    FRAMES_UNTIL(fixture, page->page_count > 0 && page->own_privilege == (int32_t)privilege);
}

TEST(the_list_of_players_tells_each_their_own_privilege) {
    Fixture *fixture = *state;
    open_game(fixture, true);
    assert_int_equal(join(fixture, "secret"), SESSION_PLAYING);
    expect_privilege(fixture, &fixture->owner, PRIVILEGE_HOST);
    expect_privilege(fixture, &fixture->guest, PRIVILEGE_PLAYER);
    command(fixture, &fixture->owner, "/op Bo", "admin");
    expect_privilege(fixture, &fixture->guest, PRIVILEGE_ADMIN);
    session_close(fixture->guest.session);
    close_game(fixture);
}

TEST(a_game_runs_where_nothing_can_be_kept_and_says_so) {
    Fixture *fixture = *state;
    Path file = scratch_path(&fixture->home, "file");
    fclose(fopen(file.text, "w"));
    setenv("XDG_DATA_HOME", file.text, true);
    open_game(fixture, true);
    assert_int_equal(join(fixture, "secret"), SESSION_PLAYING);
    assert_non_null(strstr(session_state(fixture->owner.session).warning.text,
                           "Nothing from this game will be kept"));
    session_close(fixture->guest.session);
    close_game(fixture);
}

TEST(a_taken_port_is_the_reason_why_hosting_fails) {
    Fixture *fixture = *state;
    open_game(fixture, true);
    EmbeddedServerDef def = {
        .is_hosted = true, .bind = {"127.0.0.1"}, .port = local_game_port(fixture->game)};
    Problem problem;
    assert_null(local_game_open(&def, &problem));
    assert_non_null(strstr(problem.text, "the port is in use"));
    close_game(fixture);
}

TEST(a_mode_that_was_voted_for_is_not_saved) {
    Fixture *fixture = *state;
    open_game(fixture, false);
    Player *owner = &fixture->owner;
    const char *const quick[] = {"/set rules.match_levels 1", "/set rules.pause_ms 200",
                                 "/set rules.podium_ms 1000", "/set rules.round_ms 200",
                                 "/mode party"};
    for (size_t i = 0; i < sizeof quick / sizeof *quick; i++) {
        command(fixture, owner, quick[i], " = ");
    }
    while (owner->view.level->rules.mode != MODE_HUNT) {
        Phase phase = owner->view.phase;
        session_request(owner->session, phase == PHASE_LOBBY ? (Request){REQUEST_READY, .value = 1}
                                                             : (Request){REQUEST_VOTE, .value = 2});
        FRAMES_UNTIL(fixture, owner->view.level != NULL && owner->view.phase != phase);
    }
    // A local game has no settings file, which `save` notices only if it has something to write.
    session_say(owner->session, "/unset rules");
    command(fixture, owner, "/save", "settings");
    assert_non_null(strstr(owner->heard, "Nothing has been set"));
    command(fixture, owner, "/mode hunt", " = ");
    command(fixture, owner, "/save", "no settings file");
    close_game(fixture);
}

#define LOCAL_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        LOCAL_TEST(a_game_alone_opens_no_port_and_keeps_its_record_in_the_data_folder),
        LOCAL_TEST(the_host_is_the_admin_of_a_world_that_guests_share),
        LOCAL_TEST(the_list_of_players_tells_each_their_own_privilege),
        LOCAL_TEST(a_game_runs_where_nothing_can_be_kept_and_says_so),
        LOCAL_TEST(a_taken_port_is_the_reason_why_hosting_fails),
        LOCAL_TEST(a_mode_that_was_voted_for_is_not_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
