// The server as a part of another program, which is all that the client sees of it. One thread at a
// time may call these functions.
#pragma once

#include "common/autopilot/autopilot.h"
#include "common/net/identity.h"
#include "common/net/transport.h"
#include "common/os/files.h"
#include "common/world/profile.h"

typedef struct EmbeddedServer EmbeddedServer;

typedef struct {
    char name[NAME_CAPACITY];
    Mode mode;
    Path maze;   // As the setting of that name.
    int players; // Bots fill the game up to this many.
    Skill bot_skill;
    int seed; // -1 asks for a random one.
    bool is_daily;

    // Others can join only if this is set. The three that follow are then used.
    bool is_hosted;
    HostText bind;
    int port; // 0 picks a free one.
    char password[PASSWORD_CAPACITY];
} EmbeddedServerDef;

// It uses the same key and records as snowmaze-server, or keeps none if the user's data folder
// cannot be written. Whoever connects through `memory`, which must outlive it, is an admin.
EmbeddedServer *embedded_server_open(const EmbeddedServerDef *def, Transport *memory,
                                     Problem *problem);
void embedded_server_close(EmbeddedServer *server);

// The key that a hosted game will have, which is made if there is none. False if it cannot be kept.
bool embedded_server_key(PublicKey *out);

// The UDP port, or 0 if the game is not hosted.
uint16_t embedded_server_port(const EmbeddedServer *server);

// The TCP port of the page for browsers, or 0 if the game is not hosted or has no page.
uint16_t embedded_server_web_port(const EmbeddedServer *server);

// Waits for the next tick or command, and handles it. Returns false once the server has stopped.
bool embedded_server_step(EmbeddedServer *server);

// Runs the ticks that have come due, without waiting. A frame calls it where there are no threads.
void embedded_server_catch_up(EmbeddedServer *server);

// Begins to tell the players and to save the records, which takes a few more steps.
void embedded_server_stop(EmbeddedServer *server);
