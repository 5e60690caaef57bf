// A histogram of frame times, which takes the same memory however long the game runs.
#pragma once

#include "common/base/micros.h"

enum { FRAME_METER_BUCKETS = 1400 };

// Starts zeroed.
typedef struct {
    int frames;
    Micros total, longest;
    int buckets[FRAME_METER_BUCKETS]; // Each is 1% wider than the one before.
} FrameMeter;

void frame_meter_add(FrameMeter *meter, Micros length);

double frame_meter_rate(const FrameMeter *meter);

// The milliseconds that this share of the frames did not exceed, rounded up by at most 1%.
double frame_meter_percentile(const FrameMeter *meter, double share);
