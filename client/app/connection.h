// The way into a live game: a session with a server, which may first have to be started here.
#pragma once

#include "client/app/local_server.h"
#include "client/net/session.h"

typedef struct {
    SessionDef session; // With `is_local`, the address is filled in once the server listens.
    bool is_local;
    LocalServerDef local;
} ConnectionDef;

typedef struct {
    ConnectionDef def;
    LocalServer server;
    Session *session; // NULL while a local server starts, and if it never does.
    SessionState state;
    Micros start_deadline;
} Connection;

// Never blocks. What goes wrong shows in the state.
void connection_open(Connection *connection, const ConnectionDef *def, Micros now);
void connection_close(Connection *connection);

// Brings the state up to date. Call it every frame.
void connection_poll(Connection *connection, Micros now);

// What it is waiting for, as a sentence.
Problem connection_progress(const Connection *connection);
