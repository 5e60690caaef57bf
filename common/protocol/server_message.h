// What the server says besides its snapshots. All but the heartbeat travel reliably.
#pragma once

#include "common/protocol/disconnect_reason.h"
#include "common/protocol/maze_piece.h"
#include "common/protocol/message.h"
#include "common/world/evening.h"
#include "common/world/event.h"
#include "common/world/level.h"
#include "common/world/profile.h"
#include "common/world/snapshot.h"

typedef struct {
    PlayerId id;
    Tick tick;
    char server_name[NAME_CAPACITY];
} Welcome;

typedef struct {
    PlayerId id;
    Profile profile;
} ProfileMessage;

typedef struct {
    Event event;
    char text[CHAT_CAPACITY];
} EventMessage;

typedef struct {
    Reason reason;
    char detail[CHAT_CAPACITY];
} Goodbye;

typedef struct {
    ServerMessageKind kind;
    union {
        Welcome welcome;
        Level level; // Without the maze's sides and ground, which follow in pieces.
        MazePiece
            maze; // Plain or packed. A packed maze ends with its first piece that is not full.
        ProfileMessage profile;
        Standings standings;
        EventMessage event;
        Leaderboard leaderboard;
        bool paused;
        Goodbye goodbye;
        Evening evening;
        PlayerPage players;
    };
} ServerMessage;

void server_message_encode(ServerMessage message, EncodedMessage *out);

// A message that this accepts is safe to use, whoever sent it. An unknown kind is not an error, and
// only `kind` is set for it.
bool server_message_decode(const uint8_t *bytes, size_t length, ServerMessage *out);
