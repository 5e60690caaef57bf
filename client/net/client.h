// One player's end of a game: it connects, predicts, interpolates and reconnects. It reads no clock
// and opens nothing, so the window, the simulated clients and the tests all run this same code.
#pragma once

#include "client/net/prediction.h"
#include "client/net/replica.h"
#include "client/net/server_link.h"
#include "common/autopilot/autopilot.h"
#include "common/base/problem.h"

typedef struct Client Client;

typedef struct {
    ServerLinkDef server_link; // Its transport must outlive the client.
    // Optional: sees each message that the replica has accepted, which is what a recording holds.
    // `version` is the protocol version of the connection that it came on.
    void (*on_message)(void *context, int version, const uint8_t *message, size_t length);
    void *context;
    MazeCache *maze_cache; // Optional. It must outlive the client.
} ClientDef;

typedef enum {
    CLIENT_CONNECTING,
    CLIENT_LOADING,
    CLIENT_PLAYING,
    CLIENT_RECONNECTING,
    CLIENT_ENDED,
} ClientStage;

// The autopilot steers if there is one. Otherwise `input` does.
typedef struct {
    Input input;
    Autopilot *pilot;
} ClientSteering;

enum { CORRECTION_BINS = 256, CORRECTION_BIN_WIDTH = FIXED_ONE / 64 };

typedef struct {
    int drops;    // Connections lost after joining.
    int mistakes; // See CORRECTION_MISTAKE.
    int imposed;  // See CORRECTION_IMPOSED.
    // A histogram of how far snapshots moved the prediction, not counting placements.
    uint32_t corrections[CORRECTION_BINS];
    uint32_t views, starved_views; // The latter had no later snapshot to interpolate toward.
} ClientStats;

Client *client_create(const ClientDef *def, Micros now);

// Tells the server that the player has left.
void client_destroy(Client *client);

// Receives, plays the ticks that have come due and sends. Returns how many were played. Without
// steering it plays none, and only keeps the connection alive.
int client_update(Client *client, const ClientSteering *steering, Micros now);

// Fills in the view as of the last update. Its level stays valid until the next call.
void client_view(Client *client, View *view);

// Sends chat, a request or a profile. While disconnected, only a profile is kept for later.
void client_send(Client *client, ClientMessage message);

// Shows a line of our own in the chat.
void client_notify(Client *client, const char *text);

ClientStage client_stage(const Client *client);

// Returns why the connection ended, and explains that in sentences for the player.
Reason client_reason(const Client *client, Problem *explanation);

// The key is known while loading or playing, and after REASON_KEY_CHANGED.
PublicKey client_server_key(const Client *client);

const Replica *client_replica(const Client *client);
const ClientStats *client_stats(const Client *client);

// Returns the distance, in world units, that this share of the corrections stayed within.
double corrections_quantile(const uint32_t corrections[CORRECTION_BINS], double share);
