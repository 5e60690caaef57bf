// A day of the UTC calendar, which is what seeds the daily maze.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The digits of the year, the month and the day, such as 20260131. Later dates are greater.
typedef int32_t Date;
enum { NO_DATE = 0, LAST_DATE = 99991231 };

typedef struct {
    char text[16];
} DateText;

// Such as "2026-01-31".
DateText date_text(Date date);

// Reads what date_text writes. Returns false, and leaves `out` alone, for anything else.
bool date_parse(const char *text, Date *out);
