// Shows how the game goes while the simulated clients play: the news as lines, and on a terminal a
// live picture beneath them.
#pragma once

#include "client/bots/report.h"

typedef struct {
    bool is_terminal;
    int drawn_lines; // Of the picture, which the next one replaces.
    bool has_level;
    uint16_t level_serial;
} Monitor;

Monitor monitor_create(void);

// The news is that which the first client hears.
void monitor_show(Monitor *monitor, const Bot *bots, int count, const Report *report);
