// Reads a typed command from left to right.
#pragma once

#include "common/base/problem.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *rest; // It never begins with a space.
} Arguments;

typedef struct {
    char text[128];
} Word;

// Takes the next word, which is empty at the end of the line. A word that is too long is cut.
Word arguments_take_word(Arguments *arguments);

// Takes `phrase`, in any letter case and perhaps in double quotes, if that is what comes next.
bool arguments_take_phrase(Arguments *arguments, const char *phrase);

// Takes the rest of the line, without the double quotes that it may be in.
void arguments_take_rest(Arguments *arguments, char *out, size_t capacity);

// Reads a number from `low` to `high` that is written with digits alone.
bool word_to_number(const char *word, int low, int high, int *out);

// Reads a time such as "90s", "10m", "2h", "7d" or "4w". The unit may be spelled out.
bool word_to_seconds(const char *word, int64_t *out, Problem *problem);

// Writes a time in its two largest units, such as "2h 5m".
Word seconds_to_word(int64_t seconds);
