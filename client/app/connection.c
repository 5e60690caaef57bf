#include "client/app/connection.h"

#include "common/base/text.h"

#include <string.h>

static const Micros start_limit = 20 * SECOND;

static void connection_fail(Connection *connection, const Problem *problem) {
    connection->state =
        (SessionState){.stage = SESSION_ENDED, .reason = REASON_NO_REPLY, .problem = *problem};
}

void connection_open(Connection *connection, const ConnectionDef *def, Micros now) {
    *connection = (Connection){.def = *def, .start_deadline = now + start_limit};
    Problem problem;
    if (!def->is_local) {
        connection->session = session_open(&def->session);
    } else if (!local_server_start(&connection->server, &def->local, &problem)) {
        connection_fail(connection, &problem);
    }
}

void connection_close(Connection *connection) {
    if (connection->session != NULL) {
        session_close(connection->session);
        connection->session = NULL;
    }
    local_server_stop(&connection->server);
}

static void connection_join_own_server(Connection *connection) {
    SessionDef *session = &connection->def.session;
    const LocalServerDef *local = &connection->def.local;
    bool listens_everywhere = strcmp(local->bind.text, "0.0.0.0") == 0;
    text_copy(session->server.host, sizeof session->server.host,
              listens_everywhere ? "127.0.0.1" : local->bind.text);
    session->server.port = connection->server.port;
    text_copy(session->password, sizeof session->password, local->password);
    session->trust = TRUST_OWN_SERVER;
    connection->session = session_open(session);
}

void connection_poll(Connection *connection, Micros now) {
    if (connection->state.stage == SESSION_ENDED) {
        return;
    }
    Problem problem;
    if (connection->def.is_local && !local_server_poll(&connection->server, &problem)) {
        connection_fail(connection, &problem);
    } else if (connection->session != NULL) {
        connection->state = session_state(connection->session);
    } else if (connection->server.port != 0) {
        connection_join_own_server(connection);
    } else if (now >= connection->start_deadline) {
        problem_set(&problem, "The game's server did not start in time.");
        connection_fail(connection, &problem);
    }
}

Problem connection_progress(const Connection *connection) {
    const char *host = connection->def.session.server.host;
    SessionStage stage = connection->state.stage;
    Problem sentence;
    if (stage == SESSION_RECONNECTING) {
        problem_set(&sentence, "The connection was lost. Reconnecting...");
    } else if (connection->def.is_local) {
        problem_set(&sentence, "Building the maze...");
    } else if (stage == SESSION_RESOLVING) {
        problem_set(&sentence, "Looking up %s...", host);
    } else if (stage == SESSION_CONNECTING) {
        problem_set(&sentence, "Waiting for %s to answer...", host);
    } else {
        problem_set(&sentence, "Fetching the maze...");
    }
    return sentence;
}
