#include "common/base/clock.h"

enum { NANOSECONDS_PER_MICRO = 1000 };

Micros clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / NANOSECONDS_PER_MICRO;
}

void clock_sleep_until(Micros moment) {
    struct timespec until = clock_timespec(moment);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

struct timespec clock_timespec(Micros time) {
    return (struct timespec){time / SECOND, time % SECOND * NANOSECONDS_PER_MICRO};
}
