// Keeps the settings file in step with what the player changes while the program runs.
#pragma once

#include "client/app/config.h"
#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/settings.h"

typedef struct {
    Settings *settings;
    Log *log;
    Config saved;    // As at the start, with the changes that have been written since.
    Micros next_try; // A dragged slider or a typed name is not written at every frame.
    Problem problem; // Why the last save failed; empty if it did not.
} Saver;

// Writes the settings that differ from `saved`, and so never one that only a flag gave.
void saver_flush(Saver *saver, const Config *config);

// The same, at most once a second.
void saver_update(Saver *saver, const Config *config, Micros now);
