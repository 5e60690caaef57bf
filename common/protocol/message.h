// The protocol's versions, its kinds of message, and the buffer for one encoded message.
#pragma once

#include <stddef.h>
#include <stdint.h>

// This build speaks every version from the oldest to PROTOCOL_VERSION. docs/protocol.md says which
// changes need a new one.
enum { OLDEST_PROTOCOL_VERSION = 1, PROTOCOL_VERSION = 2 };

enum { MAX_MESSAGE = 1152 };

typedef struct {
    size_t length;
    uint8_t bytes[MAX_MESSAGE];
} EncodedMessage;

// These values are on the wire: add to the end. A reader skips kinds that it does not know.
typedef enum {
    CLIENT_HELLO = 1,
    CLIENT_INPUTS,
    CLIENT_CHAT,
    CLIENT_PROFILE,
    CLIENT_REQUEST,
} ClientMessageKind;

typedef enum {
    SERVER_WELCOME = 1,
    SERVER_SNAPSHOT,
    SERVER_LEVEL,
    SERVER_MAZE,
    SERVER_PROFILE,
    SERVER_STANDINGS,
    SERVER_EVENT,
    SERVER_LEADERBOARD,
    SERVER_PAUSE,
    SERVER_HEARTBEAT,
    SERVER_GOODBYE,
    SERVER_EVENING,
    SERVER_PACKED_MAZE, // Takes the place of SERVER_MAZE from version 2 on.
    SERVER_PLAYERS,
    SERVER_BRIEF_SNAPSHOT, // Takes the place of SERVER_SNAPSHOT from version 2 on.
} ServerMessageKind;
