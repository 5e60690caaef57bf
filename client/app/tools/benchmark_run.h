// Runs --benchmark: draws the benchmark's fixed walk and the HUD as fast as possible.
#pragma once

#include "client/app/client_settings.h"
#include "client/app/display/display.h"

bool benchmark_run(Display *display, const ClientSettings *config, Problem *problem);
