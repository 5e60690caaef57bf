// One client's connection, from its first packet to its last.
#pragma once

#include "common/base/rate_limit.h"
#include "common/net/message_link.h"
#include "common/protocol/server_message.h"
#include "server/net/baselines.h"
#include "server/net/ignore_list.h"
#include "server/net/input_queue.h"

typedef enum {
    CONNECTION_AWAITING_KEY,   // The handshake's first message has not come.
    CONNECTION_AWAITING_TURN,  // It has come, and waits for a tick with time to answer.
    CONNECTION_AWAITING_HELLO, // The handshake's last message has not come.
    CONNECTION_JOINED,
    CONNECTION_CLOSING,
} ConnectionStage;

// What the client has been sent, so that nothing is sent twice.
typedef struct {
    uint16_t level_serial;
    int level_messages;
    bool paused;
    uint32_t evening_revision;
    uint16_t *profile_revisions; // By player id.
} SentState;

typedef struct {
    RateLimiter packets, messages, chat, chat_attempts, commands, requests, profiles, emotes;
} ConnectionLimits;

// The fields are in the order of how often they are used, so that a tick touches few cache lines.
typedef struct {
    Micros active_at; // When the player last changed their input, or spoke.
    Input last_input;
    InputQueue inputs;

    ConnectionLimits limits;
    Micros deadline; // When the handshake, the client's silence or the closing times out.
    ConnectionStage stage;
    PlayerId player; // It is NOBODY unless the client has joined.
    bool has_confirmed;
    bool wants_profile;
    Tick confirmed; // The newest snapshot that the client has.
    SentState sent;
    MessageLink link;
    Baselines baselines;

    Reason close_reason; // It is REASON_TIMED_OUT until the connection is closed.
    Address address;
    uint32_t offer; // The protocol versions that the client speaks.
    bool wants_pause;
    bool has_stepped_aside; // Their pause was cut short, and they wait on the shore.
    Profile wanted_profile; // A change waits here until the rate limit allows it.
    IgnoreList ignored;
    uint8_t first_message[KEY_SIZE];
    Noise noise;
} Connection;

Connection *connection_create(Transport *transport, const TransportEvent *connected, Micros now);
void connection_destroy(Connection *connection);

// These prefetch what is needed to play an input, and to send or receive a packet. They do nothing
// for NULL.
void connection_prefetch_inputs(const Connection *connection);
void connection_prefetch(const Connection *connection);

// Postpones the timeout, because an authentic packet has come from the client.
void connection_heard(Connection *connection, Micros now);

// Notes whether the player is active. Holding a key down is not activity.
void connection_note_input(Connection *connection, Input input, Micros now);

void connection_send(Connection *connection, ServerMessage message);

// Tells the client why its connection is about to end. The handshake must be over.
void connection_send_goodbye(Connection *connection, Reason reason, const char *detail);

// Sends what is waiting and then ends the connection.
void connection_close(Connection *connection, Reason reason, Micros now);
