// One end of a WebSocket that carries a Transport's connection, from the opening handshake on.
//
// TCP never loses a packet, so on a slow link stale snapshots would queue up in front of fresh
// ones, in the system and in any proxy. The server therefore pings, and while a pong is overdue it
// keeps only the newest fast packet. Either end does the same while its socket takes no more.
#pragma once

#include "common/base/micros.h"
#include "common/net/websocket_framing.h"
#include "common/os/sockets.h"

typedef struct WebSocket WebSocket;

typedef enum { WEBSOCKET_SERVER, WEBSOCKET_CLIENT } WebSocketRole;

// The most that is read at a time. Reading nothing more until that has been polled bounds the
// input.
enum { WEBSOCKET_READ_SIZE = 4096 };

// It takes over the socket, and adds what it sends and receives to `traffic`.
WebSocket *websocket_create(WebSocketRole role, Socket socket, Traffic *traffic);

// Sends what the socket takes at once, and closes it. NULL is allowed.
void websocket_destroy(WebSocket *websocket);

// Prefetches what is needed to receive or send a short packet.
void websocket_prefetch(const WebSocket *websocket);

// Reads from the socket once, unless packets are still waiting. Returns whether there may be more.
bool websocket_receive(WebSocket *websocket, Micros now);

// Takes at most WEBSOCKET_READ_SIZE bytes that someone else has read. No packet may be waiting.
void websocket_feed(WebSocket *websocket, const uint8_t *bytes, size_t length, Micros now);

// Gives each packet that has come, and then TRANSPORT_CLOSED once the connection has ended. It sets
// neither the peer nor the address. A packet's bytes are valid until more is received.
bool websocket_poll(WebSocket *websocket, TransportEvent *event);

void websocket_send(WebSocket *websocket, Lane lane, const uint8_t *bytes, size_t length);

// Writes to the socket. On the server it also pings, and ends a connection that does not keep up.
void websocket_flush(WebSocket *websocket, Micros now);

// Begins to close, after what has been sent so far. The end comes when the other side answers.
void websocket_close(WebSocket *websocket, uint32_t code);

PeerState websocket_state(const WebSocket *websocket);

// Writes the server's close frame for that code, for a refusal that needs no connection's state.
enum { WEBSOCKET_CLOSE_FRAME_SIZE = 4 };
void websocket_close_frame(uint32_t code, uint8_t out[WEBSOCKET_CLOSE_FRAME_SIZE]);
