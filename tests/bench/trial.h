// What the trial programs share. Each has the autopilot play in simulated time, and prints lines of
// JSON for tuning.py.
#pragma once

#include "common/settings/table.h"

// The whole of a trial's main(). It reads the settings that `def` describes and gives them to
// `run`. Every trial has the same prefix in the environment, so `def` need not have one.
int trial_main(SettingsDef def, void (*run)(const void *values), int argc, char **argv);
