// A person at a client, for tests of the server: unlike a simulated client, it has a lasting key
// and is no bot. It says each line of standard input, and logs what it is told.
//
//     test-player HOST:PORT NAME PASSWORD [autoplay]
#include "client/net/session.h"
#include "common/base/daemon.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define FRAME (10 * MILLISECOND)

// False at the end of the input.
static bool say_next_line(Session *session, int input) {
    char line[DAEMON_LINE_LIMIT + 1] = {0};
    ssize_t length = recv(input, line, DAEMON_LINE_LIMIT, MSG_DONTWAIT);
    if (length > 0) {
        session_say(session, line);
    }
    return length != 0;
}

static void follow_news(Session *session, Log *log, const View *view, int *best_level) {
    for (int i = 0; i < view->event_count; i++) {
        if (view->events[i].kind == EVENT_CHAT) {
            LOG(log, "chat", LOG_STRING("text", view->events[i].text));
        } else if (view->events[i].kind == EVENT_LEVEL) {
            session_request(session, (Request){.kind = REQUEST_RECORDS});
        }
    }
    const LeaderboardRow *best = &view->leaderboard.rows[0];
    if (view->leaderboard.row_count > 0 && best->level != *best_level) {
        *best_level = best->level;
        LOG(log, "leader", LOG_STRING("name", best->name), LOG_INT("level", best->level));
    }
}

static void play(Session *session, Log *log) {
    View *view = memory_allocate(1, sizeof *view);
    int input = daemon_open_input();
    int best_level = 0;
    bool has_joined = false;
    while (session_state(session).stage != SESSION_ENDED &&
           (!has_joined || say_next_line(session, input))) {
        clock_sleep_until(clock_now() + FRAME);
        session_frame(session, (Input){0}, clock_now(), view);
        if (view->level == NULL) {
            continue;
        }
        if (!has_joined) {
            LOG(log, "playing", LOG_INT("id", view->own_id));
            has_joined = true;
        }
        follow_news(session, log, view, &best_level);
    }
    free(view);
}

int main(int argc, char **argv) {
    SessionDef def = {.trust = TRUST_OWN_SERVER, .autoplay = argc > 4};
    Problem problem;
    if (argc < 4 || !endpoint_parse(argv[1], &def.server, &problem)) {
        return EXIT_FAILURE;
    }
    text_copy(def.profile.name, sizeof def.profile.name, argv[2]);
    text_copy(def.password, sizeof def.password, argv[3]);
    Log *log = log_open(STDOUT_FILENO, LOG_FORMAT_JSON);
    Session *session = session_open(&def);
    play(session, log);
    SessionState state = session_state(session);
    session_close(session); // Frees the key, which the test may use again as soon as it reads on.
    if (state.stage == SESSION_ENDED) {
        LOG(log, "ended", LOG_STRING("reason", reason_name(state.reason)),
            LOG_STRING("text", state.problem.text));
    }
    log_close(log);
    return EXIT_SUCCESS;
}
