#include "common/base/text.h"

#include "common/base/memory.h"
#include "common/base/random.h"

#include <utf8proc.h>

#include <assert.h>
#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <uchar.h>

enum { REPLACEMENT = 0xFFFD, LONGEST_DECOMPOSITION = 18 };

// Text being written. A grapheme that does not fit is taken back, and nothing more is added.
typedef struct {
    char *out;
    size_t capacity, length;
    bool full;
    size_t grapheme_start;
    int32_t last_character, grapheme_state;
} TextWriter;

static TextWriter writer_start(char *out, size_t capacity) {
    assert(capacity > 0);
    out[0] = '\0';
    return (TextWriter){.out = out, .capacity = capacity};
}

static void writer_add(TextWriter *writer, int32_t character) {
    if (writer->full) {
        return;
    }
    if (utf8proc_grapheme_break_stateful(writer->last_character, character,
                                         &writer->grapheme_state)) {
        writer->grapheme_start = writer->length;
    }
    writer->last_character = character;
    utf8proc_uint8_t bytes[4];
    size_t size = (size_t)utf8proc_encode_char(character, bytes);
    writer->full = writer->length + size >= writer->capacity;
    if (!writer->full) {
        memcpy(writer->out + writer->length, bytes, size);
        writer->length += size;
    } else if (writer->grapheme_start > 0) {
        writer->length = writer->grapheme_start;
    }
    writer->out[writer->length] = '\0';
}

int32_t text_take_character(const char **text) {
    utf8proc_int32_t character;
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)*text,
                         (utf8proc_ssize_t)text_length_within(*text, 4), &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? character : TEXT_INVALID;
}

size_t text_grapheme_length(const char *text) {
    if (*text == '\0') {
        return 0;
    }
    const char *end = text;
    int32_t state = 0;
    int32_t last = text_take_character(&end);
    for (const char *next = end; last != TEXT_INVALID && *next != '\0'; end = next) {
        int32_t character = text_take_character(&next);
        if (character == TEXT_INVALID ||
            utf8proc_grapheme_break_stateful(last, character, &state)) {
            break;
        }
        last = character;
    }
    return end - text;
}

size_t text_grapheme_start(const char *text, size_t offset) {
    size_t start = 0;
    for (size_t next = 0; next <= offset; next += text_grapheme_length(text + next)) {
        start = next;
        if (text[next] == '\0') {
            break;
        }
    }
    return start;
}

static bool changes_direction(int32_t character) {
    return character == 0x061C || character == 0x200E || character == 0x200F ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

bool character_is_plain(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return character != TEXT_INVALID && category != UTF8PROC_CATEGORY_CC &&
           category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP &&
           !changes_direction(character);
}

static bool is_space(int32_t character) {
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

bool text_span_is_plain(const char *start, const char *end) {
    while (start < end) {
        if (!character_is_plain(text_take_character(&start))) {
            return false;
        }
    }
    return true;
}

bool text_is_plain(const char *text) {
    return text_span_is_plain(text, text + strlen(text));
}

static void trim_end(char *text) {
    const char *end = text;
    for (const char *next = text; *next != '\0';) {
        if (!is_space(text_take_character(&next))) {
            end = next;
        }
    }
    text[end - text] = '\0';
}

void text_make_plain(char *out, size_t capacity, const char *text) {
    TextWriter writer = writer_start(out, capacity);
    while (*text != '\0' && !writer.full) {
        int32_t character = text_take_character(&text);
        character = character == TEXT_INVALID ? REPLACEMENT : character;
        if (character_is_plain(character) && !(is_space(character) && writer.length == 0)) {
            writer_add(&writer, character);
        }
    }
    trim_end(out);
}

void text_sanitise(char *out, size_t capacity, const char *text) {
    TextWriter writer = writer_start(out, capacity);
    while (*text != '\0' && !writer.full) {
        int32_t character = text_take_character(&text);
        writer_add(&writer, character_is_plain(character) ? character : REPLACEMENT);
    }
}

void text_copy(char *out, size_t capacity, const char *text) {
    assert(capacity > 0);
    size_t length = text_length_within(text, capacity - 1);
    while (length > 0 && (text[length] & 0xC0) == 0x80) { // Inside a character.
        length--;
    }
    if (text[length] != '\0' && text_grapheme_length(text) <= length) {
        length = text_grapheme_start(text, length);
    }
    memmove(out, text, length);
    out[length] = '\0';
}

char *text_duplicate(const char *text, size_t length) {
    return memcpy(memory_allocate(length + 1, 1), text, length);
}

size_t text_length_within(const char *text, size_t limit) {
    const char *end = memchr(text, '\0', limit);
    return end != NULL ? (size_t)(end - text) : limit;
}

bool text_equal_any_case(const char *a, const char *b) {
    return text_starts_with_any_case(a, b) && a[strlen(b)] == '\0';
}

bool text_starts_with_any_case(const char *text, const char *start) {
    while (*start != '\0' && tolower((unsigned char)*text) == tolower((unsigned char)*start)) {
        text++;
        start++;
    }
    return *start == '\0';
}

char *text_split(char **rest, const char *separators) {
    char *part = *rest;
    char *end = part + strcspn(part, separators);
    *rest = *end != '\0' ? end + 1 : NULL;
    *end = '\0';
    return part;
}

// Case is folded first, so a letter stands here if either of its cases passes for the Latin one.
// Where the two cases pass for different letters, as with Greek nu, the capital decides.
static const struct {
    char latin;
    const char32_t *twins;
} look_alikes[] = {
    {'a', U"αаɑ"}, {'b', U"βвь"}, {'c', U"с"},   {'d', U"ԁ"},        {'e', U"εе"}, {'g', U"ɡ"},
    {'h', U"ηнһ"}, {'j', U"јϳ"},  {'k', U"κк"},  {'l', U"i1|ıιіӏǀ"}, {'m', U"μм"}, {'n', U"ν"},
    {'o', U"0οо"}, {'p', U"ρр"},  {'q', U"ԛ"},   {'s', U"ѕ"},        {'t', U"τт"}, {'v', U"ѵ"},
    {'w', U"ԝ"},   {'x', U"χх"},  {'y', U"υуү"}, {'z', U"ζ"},
};

static int32_t latin_twin(int32_t character) {
    for (size_t i = 0; i < COUNT_OF(look_alikes); i++) {
        for (const char32_t *twin = look_alikes[i].twins; *twin != 0; twin++) {
            if (*twin == (char32_t)character) {
                return look_alikes[i].latin;
            }
        }
    }
    return character;
}

static bool leaves_ink(int32_t character) {
    enum { BRAILLE_BLANK = 0x2800 };
    return character_is_plain(character) && !is_space(character) && character != BRAILLE_BLANK &&
           !utf8proc_get_property(character)->ignorable &&
           utf8proc_category(character) != UTF8PROC_CATEGORY_CF;
}

// Accents are the marks that all scripts share. The marks of one script, such as the vowel signs of
// Devanagari, tell different names apart.
static bool is_accent(int32_t character) {
    return character >= 0x0300 && character <= 0x036F;
}

void text_skeleton(char *out, size_t capacity, const char *text) {
    TextWriter writer = writer_start(out, capacity);
    while (*text != '\0' && !writer.full) {
        utf8proc_int32_t parts[LONGEST_DECOMPOSITION];
        utf8proc_ssize_t count =
            utf8proc_decompose_char(text_take_character(&text), parts, LONGEST_DECOMPOSITION,
                                    UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD, NULL);
        for (utf8proc_ssize_t i = 0; i < count && i < LONGEST_DECOMPOSITION; i++) {
            if (leaves_ink(parts[i]) && !is_accent(parts[i])) {
                writer_add(&writer, latin_twin(parts[i]));
            }
        }
    }
}

uint64_t text_hash(const char *text, size_t length) {
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++) {
        hash = random_mix(hash + (unsigned char)text[i]);
    }
    return hash;
}
