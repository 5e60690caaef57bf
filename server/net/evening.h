// Runs what surrounds the rounds of a timed mode. It ends the lobby's wait once everyone is ready,
// keeps the counts that the awards are drawn from, holds the vote, and tells the clients.
#pragma once

#include "common/world/evening.h"
#include "common/world/request.h"
#include "server/net/roster.h"
#include "server/net/server.h"

typedef struct {
    Phase phase;   // As of the last tick.
    Evening shown; // The part that is the same for every client.
    uint32_t revision;
    bool has_changed;
    Micros next_refresh;
} EveningState;

// Call it once a tick, after the world's events have been counted.
void evening_update(Server *server);

void evening_count_event(Server *server, const Event *event);

// For REQUEST_READY and REQUEST_VOTE. The results of a lost run also end when everyone is ready.
void evening_receive_request(Server *server, PlayerId id, Request request);

// Sends the client the current state, unless it has that already.
void evening_send(const Server *server, Connection *connection);
