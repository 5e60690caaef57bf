// Text that people typed: UTF-8 that is safe to print in a log, a terminal or another's window.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TEXT_INVALID = -1 };

static inline bool byte_is_ascii(char byte) {
    return (unsigned char)byte < 0x80;
}

// Steps over one character and returns it, or steps over one byte and returns TEXT_INVALID.
int32_t text_take_character(const char **text);

// A grapheme is a character as people see it: a letter with its accents, a flag, an emoji family.
// Returns the bytes in the first one, which are 0 at the end of the text.
size_t text_grapheme_length(const char *text);

// Returns the offset of the grapheme that holds the byte at `offset`, or of the end if it is
// sooner.
size_t text_grapheme_start(const char *text, size_t offset);

// Text is plain if it is valid UTF-8 with no control, line-breaking or direction-changing
// characters.
bool text_is_plain(const char *text);
bool text_span_is_plain(const char *start, const char *end);
bool character_is_plain(int32_t character);

// Copies the plain characters of `text` and trims the spaces at its ends. Invalid bytes become
// U+FFFD. Text that does not fit is cut between graphemes, or between characters if even the first
// grapheme is too long.
void text_make_plain(char *out, size_t capacity, const char *text);

// Copies `text`, cut to fit in the same way.
void text_copy(char *out, size_t capacity, const char *text);

// Returns a NUL-terminated copy of the first `length` bytes, which the caller frees.
char *text_duplicate(const char *text, size_t length);

// Returns the length in bytes, or `limit` if that is less. It reads no further than that.
size_t text_length_within(const char *text, size_t limit);

// These two ignore the case of ASCII letters.
bool text_equal_any_case(const char *a, const char *b);
bool text_starts_with_any_case(const char *text, const char *start);

// Ends `*rest` at the first of the separators, and returns the part before it. `*rest` moves past
// the separator, or becomes NULL if there is none.
char *text_split(char **rest, const char *separators);

// Writes a form of `text` that is equal for texts which look alike: it ignores case, accents,
// spacing and invisible characters, and folds look-alike letters of different scripts together.
void text_skeleton(char *out, size_t capacity, const char *text);

// Copies `text` with U+FFFD in place of whatever is not plain, and changes nothing else. Three
// times its length and a NUL always fit.
void text_sanitise(char *out, size_t capacity, const char *text);

// For telling texts apart quickly. It is no defence against texts that were chosen to collide.
uint64_t text_hash(const char *text, size_t length);
