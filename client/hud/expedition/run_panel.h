// The parts of the HUD that follow a run: its lives and clock, and its results.
#pragma once

#include "client/hud/hud_state.h"

// Returns the height that it took from the top left corner, which is 0 under most rules.
float run_panel_draw(const HudFrame *frame);

// For a cleared level that has a par time.
void level_results_draw(const HudFrame *frame);

// For a run on lives that is lost.
void run_results_draw(const HudFrame *frame);
