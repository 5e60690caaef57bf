// The session that a window uses, against a real server on loopback in the same process.
#include "client/net/session.h"
#include "common/net/udp/udp_transport.h"
#include "common/os/clock.h"
#include "tests/sim/game.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Path home;
    Transport *transport;
    Server *server;
    SessionDef def;
    View view;
} Fixture;

static void start_server(Fixture *fixture) {
    SimDef defaults = sim_defaults(MODE_CRAWL);
    fixture->server = server_create(&(ServerDef){.world = defaults.world,
                                                 .options = defaults.options,
                                                 .identity = identity_generate(),
                                                 .transports = {fixture->transport}});
}

static int set_up(void **state) {
    Fixture *fixture = calloc(1, sizeof *fixture);
    Problem problem;
    UdpListenDef listen = {.max_players = 32};
    address_parse("127.0.0.1", 0, &listen.bind);
    fixture->home = scratch_create();
    setenv("XDG_DATA_HOME", fixture->home.text, true);
    fixture->transport = udp_listen(&listen, &problem);
    fixture->def =
        (SessionDef){.server = {.host = "127.0.0.1", .port = udp_port(fixture->transport)},
                     .profile.name = "Ada"};
    start_server(fixture);
    *state = fixture;
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    server_destroy(fixture->server);
    fixture->transport->destroy(fixture->transport);
    scratch_remove(&fixture->home);
    free(fixture);
    return 0;
}

static void tick(const Fixture *fixture) {
    clock_sleep_until(clock_now() + SECOND / 60);
    server_tick(fixture->server, clock_now());
}

// Runs the session until it is playing or has ended.
static SessionState settle(Fixture *fixture, Session *session) {
    for (Micros deadline = clock_now() + 60 * SECOND;; tick(fixture)) {
        session_frame(session, (Input){0}, clock_now(), &fixture->view);
        SessionState state = session_state(session);
        if (state.stage == SESSION_PLAYING || state.stage == SESSION_ENDED) {
            return state;
        }
        assert_true(clock_now() < deadline);
    }
}

static SessionState visit(Fixture *fixture, Trust trust) {
    SessionDef def = fixture->def;
    def.trust = trust;
    Session *session = session_open(&def);
    SessionState state = settle(fixture, session);
    session_close(session);
    fixture->def.new_key = state.new_key;
    return state;
}

TEST(a_changed_key_is_refused_until_the_player_trusts_it) {
    Fixture *fixture = *state;
    assert_int_equal(visit(fixture, TRUST_REMEMBERED).stage, SESSION_PLAYING);
    assert_int_equal(visit(fixture, TRUST_REMEMBERED).stage, SESSION_PLAYING);
    server_destroy(fixture->server);
    start_server(fixture);
    SessionState warned = visit(fixture, TRUST_REMEMBERED);
    assert_int_equal(warned.reason, REASON_KEY_CHANGED);
    assert_non_null(strstr(warned.problem.text, "fingerprint"));
    // What the player trusts is the key that they were shown, not whichever comes next.
    server_destroy(fixture->server);
    start_server(fixture);
    assert_int_equal(visit(fixture, TRUST_NEW_KEY).reason, REASON_KEY_CHANGED);
    assert_int_equal(visit(fixture, TRUST_NEW_KEY).stage, SESSION_PLAYING);
    assert_int_equal(visit(fixture, TRUST_REMEMBERED).stage, SESSION_PLAYING);
}

TEST(two_sessions_of_one_user_are_two_players) {
    Fixture *fixture = *state;
    Session *sessions[] = {session_open(&fixture->def), session_open(&fixture->def)};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(settle(fixture, sessions[i % 2]).stage, SESSION_PLAYING);
    }
    assert_int_equal(server_stats(fixture->server).people, 2);
    session_close(sessions[0]);
    session_close(sessions[1]);
}

TEST(the_connection_lives_on_without_frames) {
    Fixture *fixture = *state;
    Session *session = session_open(&fixture->def);
    settle(fixture, session);
    uint64_t heard = server_stats(fixture->server).input_packets;
    for (Micros deadline = clock_now() + 60 * SECOND;
         server_stats(fixture->server).input_packets < heard + 8; tick(fixture)) {
        assert_true(clock_now() < deadline);
    }
    session_close(session);
}

TEST(a_recording_that_cannot_be_written_is_named_at_once) {
    Fixture *fixture = *state;
    SessionDef def = fixture->def;
    Path path = scratch_path(&fixture->home, "missing/game.rec");
    def.record_path = path.text;
    Session *session = session_open(&def);
    assert_int_equal(session_state(session).stage, SESSION_ENDED);
    assert_non_null(strstr(session_state(session).problem.text, path.text));
    session_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_key_is_refused_until_the_player_trusts_it),
        cmocka_unit_test(two_sessions_of_one_user_are_two_players),
        cmocka_unit_test(the_connection_lives_on_without_frames),
        cmocka_unit_test(a_recording_that_cannot_be_written_is_named_at_once),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
