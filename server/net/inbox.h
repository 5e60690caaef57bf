// What the server does with the packets of a client that has joined.
#pragma once

#include "server/net/connection.h"
#include "server/net/server.h"

void inbox_receive(Server *server, Connection *connection, const TransportEvent *packet);

// Applies a change of name or colour that the client has asked for, when its turn has come.
void inbox_apply_profile(Server *server, Connection *connection);
