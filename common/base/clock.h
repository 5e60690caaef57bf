// Time. Only a program's outer loop reads the clock; everything else is handed `now`.
#pragma once

#include <stdint.h>
#include <time.h>

// A moment on the monotonic clock, or a span between two.
typedef int64_t Micros;

#define MILLISECOND ((Micros)1000)
#define SECOND ((Micros)1000000)

Micros clock_now(void);

// Returns early on a signal.
void clock_sleep_until(Micros moment);

// A moment or a span in the form that the system takes.
struct timespec clock_timespec(Micros time);
