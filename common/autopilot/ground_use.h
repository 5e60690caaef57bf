// When a pilot jumps a fence or pulls a lever. A tunnel needs no more than walking into it, and ice
// no more than steering for the goal in every tick.
#pragma once

#include "common/autopilot/plan.h"

// What it must press now to take the next step of its plan.
uint16_t ground_use_buttons(const Plan *plan, const PilotContext *context);
