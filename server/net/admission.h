// The way in: the handshake, and every reason to say no.
#pragma once

#include "server/net/connection.h"
#include "server/net/server.h"

// For a connection that has just opened with that offer of versions.
void admission_begin(Server *server, Connection *connection, uint32_t offer);

// For a packet from a connection that has not joined yet.
void admission_receive(Server *server, Connection *connection, const TransportEvent *packet);

// Answers the handshakes that wait their turn: only so many a tick, since each takes public-key
// arithmetic and a crowd that arrives at once must not stall the game.
void admission_answer_waiting(Server *server);

void admission_refuse(Server *server, Connection *connection, Reason reason);
