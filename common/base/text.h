// Text that people typed: UTF-8 that is safe to print in a log, a terminal or another's window.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Valid UTF-8 with no control, line-breaking or direction-changing characters.
bool text_is_plain(const char *text);

// Copies what is plain of `text`, without spaces at either end, cut between characters to fit.
// Invalid bytes become U+FFFD.
void text_make_plain(char *out, size_t capacity, const char *text);

// Copies `text`, cut between characters to fit.
void text_copy(char *out, size_t capacity, const char *text);

// Writes a form of `text` that is equal for texts which look alike: it ignores case, accents,
// spacing and invisible characters, and folds look-alike letters of different scripts together.
void text_skeleton(char *out, size_t capacity, const char *text);

// Copies `text` with U+FFFD in place of whatever is not plain, and changes nothing else. Three
// times its length and a NUL always fit.
void text_defuse(char *out, size_t capacity, const char *text);
