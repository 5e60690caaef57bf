// Checks that clients and the server tell the same story.
#pragma once

#include "tests/sim/game.h"

// Makes every player stand still, waits until the news has got round, and compares each client's
// maze, tokens, scores and position with the server's.
void assert_all_agree(SimGame *game);

// Why that client's connection ended, once it has.
Reason await_end(SimGame *game, const SimPlayer *player);
