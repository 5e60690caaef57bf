// The system's clocks.
#pragma once

#include "common/base/date.h"
#include "common/base/micros.h"

// The monotonic clock, which no change of the date affects.
Micros clock_now(void);

// Returns early if a signal arrives.
void clock_sleep_until(Micros moment);

UnixTime clock_unix_time(void);

typedef struct {
    int year, month, day; // The month and the day count from 1.
    int hour, minute, second, millisecond;
} CalendarTime;

CalendarTime clock_utc(void);

static inline Date clock_utc_date(void) {
    CalendarTime now = clock_utc();
    return now.year * 10000 + now.month * 100 + now.day;
}
