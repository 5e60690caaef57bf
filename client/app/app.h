// The frame loop.
#pragma once

#include "client/app/display.h"
#include "client/app/flow.h"
#include "client/app/saver.h"

// Runs until the player quits, the time is up or an unattended run fails.
bool app_run(Display *display, Flow *flow, Saver *saver, Problem *problem);
