#include "common/base/text_encoding.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <utf8proc.h>

#include <string.h>

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, REPLACEMENT = 0xFFFD };

static bool starts_with(const char *bytes, size_t length, const char *mark) {
    return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

static int32_t unit_at(const char *bytes, bool is_big_endian) {
    return (uint8_t)bytes[!is_big_endian] << 8 | (uint8_t)bytes[is_big_endian];
}

static bool is_surrogate(int32_t unit, int32_t half) {
    return (unit & 0xFC00) == half;
}

// The C library has no conversion that works on every platform and in every locale.
static char *from_utf16(const char *bytes, size_t *length, bool is_big_endian) {
    size_t units = *length / 2;
    uint8_t *text = memory_allocate(3 * units + 1, 1);
    *length = 0;
    for (size_t i = 1; i < units; i++) {
        int32_t character = unit_at(&bytes[2 * i], is_big_endian);
        int32_t next = i + 1 < units ? unit_at(&bytes[2 * i + 2], is_big_endian) : 0;
        if (is_surrogate(character, HIGH_SURROGATE) && is_surrogate(next, LOW_SURROGATE)) {
            character = 0x10000 + ((character - HIGH_SURROGATE) << 10) + next - LOW_SURROGATE;
            i++;
        }
        character = utf8proc_codepoint_valid(character) ? character : REPLACEMENT;
        *length += (size_t)utf8proc_encode_char(character, &text[*length]);
    }
    return (char *)text;
}

char *text_decode(const char *bytes, size_t *length) {
    bool is_big_endian = starts_with(bytes, *length, "\xFE\xFF");
    if (is_big_endian || starts_with(bytes, *length, "\xFF\xFE")) {
        return from_utf16(bytes, length, is_big_endian);
    }
    size_t mark = starts_with(bytes, *length, "\xEF\xBB\xBF") ? 3 : 0;
    *length -= mark;
    return text_duplicate(bytes + mark, *length);
}
