// Which way text runs, and how a name is kept from reordering the sentence that it stands in.
#pragma once

#include <stdbool.h>

// Unicode's first strong isolate and pop directional isolate. What lies between them is laid out by
// itself, in its own direction. Neither is plain, so nobody can type or send them.
enum { ISOLATE_OPEN = 0x2068, ISOLATE_CLOSE = 0x2069 };

enum { ISOLATE_LENGTH = 3, ISOLATED_CAPACITY = 256 }; // In bytes.

typedef struct {
    char text[ISOLATED_CAPACITY + 2 * ISOLATE_LENGTH];
} Isolated;

// A name or a chat message, as it goes into a sentence. It gets the marks only if it needs them.
Isolated isolate(const char *text);

// Whether anything from `start` up to `end` is written from right to left.
bool has_right_to_left(const char *start, const char *end);

// Whether anything is written from left to right.
bool has_left_to_right(const char *text);

// Whether the first letter is written from right to left.
bool starts_right_to_left(const char *start, const char *end);
