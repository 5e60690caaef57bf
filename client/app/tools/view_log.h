// Logs what the player sees and hears of the others, for a script that runs the client.
#pragma once

#include "client/view/view.h"
#include "common/log/log.h"

// Starts zeroed.
typedef struct {
    int players_nearby; // As last logged.
} ViewLog;

// Call it once in each frame. `view` is NULL while no game is on the screen.
void view_log_update(ViewLog *view_log, Log *log, const View *view);
