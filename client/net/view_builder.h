// Builds each frame's View from the snapshots in the replica.
#pragma once

#include "client/net/replica.h"

// The player's own body, which a live game takes from the prediction and a recording from the
// snapshots.
typedef struct {
    const Snapshot *known;
    Mover from, to;
    float share, seconds; // How far from `from` toward `to`, and the time between them.
    float offset[3];      // The part of a correction that has not been smoothed away yet.
    bool creeping;
} OwnBody;

// Remembers what the last view showed. A zeroed one is ready to use.
typedef struct {
    // A copy, so that the replica may move on to another level while a frame is being drawn.
    Level level;
    int levels_loaded;
    bool has_shown;
    uint8_t placements;
    PlayerId followed;
    int32_t tokens_taken;
    CellWindow tokens;
} ViewBuilder;

void view_builder_destroy(ViewBuilder *builder);

// Shows the others as they stood `behind` before the current snapshot, and uses up the replica's
// events. `own` is NULL to show the player at that moment too. The link's figures are left blank.
void view_builder_build(ViewBuilder *builder, Replica *replica, Micros behind, const OwnBody *own,
                        View *view);
