// Whether what someone typed is a slip for a known name, and so worth a "Did you mean".
#pragma once

enum { SPELLING_FAR = 1000 };

// Returns how many letters were added, dropped, changed or swapped, whatever their case. If that is
// more than a slip explains, which is one letter in three and at most three, it is SPELLING_FAR.
int spelling_distance(const char *typed, const char *name);

// The nearest of the names that it has been offered. It starts zeroed, except for `typed`.
typedef struct {
    const char *typed;
    const char *name; // NULL while none is near.
    int distance;
} NearestName;

// `name` must last for as long as `nearest` is read.
void spelling_offer(NearestName *nearest, const char *name);

typedef struct {
    char text[160];
} SpellingHint;

// A sentence to follow another: ` Did you mean "name"?`, or nothing if `name` is NULL.
SpellingHint spelling_hint(const char *name);
