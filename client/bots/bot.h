// One simulated client: the real network code on a socket of its own, steered by the autopilot.
#pragma once

#include "client/bots/options.h"
#include "client/net/client.h"
#include "common/net/lossy_relay.h"

typedef struct {
    LossyRelay *relay; // NULL unless a bad link is simulated.
    Transport *transport;
    MazeCache *maze_cache; // Optional, and set before it starts. A group shares one.
    Client *client;
    Autopilot *pilot;
    Micros started_at, active_until;
    bool has_joined;
    Tick newest_tick; // Of the newest snapshot, which came at `snapshot_at`.
    Micros snapshot_at, longest_wait;
    int stalls; // Waits for a snapshot that were long enough to be seen.
} Bot;

// Call bot_stop afterwards, even if this fails.
bool bot_start(Bot *bot, int index, const BotOptions *options, Address server,
               const KeyText *fingerprint, Micros now, Problem *problem);
void bot_stop(Bot *bot);

void bot_update(Bot *bot, const BotOptions *options, Micros now);
