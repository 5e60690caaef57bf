#include "client/ui/text/run_splitter.h"

#include "client/ui/text/direction.h"
#include "common/base/text.h"
#include "common/os/text_engine.h"

#include <utf8proc.h>

enum { NOT_A_CHARACTER = 0xFFFF, MOST_COMPOSED = 4 };

static bool is_lone_ascii(const char *text) {
    return byte_is_ascii(text[0]) && byte_is_ascii(text[1]);
}

int32_t take_grapheme(const char **text) {
    if (is_lone_ascii(*text)) {
        return *(*text)++;
    }
    const char *end = *text + text_grapheme_length(*text);
    int32_t characters[MOST_COMPOSED] = {0};
    utf8proc_ssize_t count = 0;
    while (*text < end && count < MOST_COMPOSED) {
        characters[count++] = text_take_character(text);
    }
    // Some systems write an accented letter as the letter and then its accents.
    if (count > 1 && *text == end) {
        count = utf8proc_normalize_utf32(characters, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    }
    *text = end;
    return count == 1 && characters[0] != TEXT_INVALID ? characters[0] : NOT_A_CHARACTER;
}

static int32_t first_character(const char *text) {
    return text_take_character(&text);
}

// Returns the length of the line break or the mark at `text`, or 0 if there is neither.
static size_t divider_length(const char *text) {
    if (byte_is_ascii(*text)) {
        return *text == '\n';
    }
    int32_t character = first_character(text);
    return character == ISOLATE_OPEN || character == ISOLATE_CLOSE ? ISOLATE_LENGTH : 0;
}

static void enter_passage(RunSplitter *splitter) {
    const TextSpan *span = &splitter->span;
    const char *end = span->start;
    while (*end != '\0' && divider_length(end) == 0) {
        end++;
    }
    const char *start = span->start;
    while (start > span->text && divider_length(start) == 0) {
        start--;
    }
    bool is_isolated = first_character(start) == ISOLATE_OPEN;
    start += divider_length(start);
    splitter->passage_end = end;
    splitter->is_bidirectional = has_right_to_left(start, end);
    splitter->right_to_left = splitter->is_bidirectional && (is_isolated || !span->is_sentence) &&
                              starts_right_to_left(start, end);
}

// Steps over a grapheme. The engine gets nothing that is not plain: the font draws a box for that.
static bool take_needs_engine(const RunSplitter *splitter, const char **text) {
    const char *start = *text;
    if (!splitter->is_bidirectional && is_lone_ascii(start)) {
        ++*text;
        return false;
    }
    int32_t character = take_grapheme(text);
    // The few wide characters that the font has are emoji, which should be in colour.
    bool suits_font = font_has(splitter->font, character) && utf8proc_charwidth(character) < 2;
    return (splitter->is_bidirectional || !suits_font) && *text - start <= TEXT_RUN_LIMIT &&
           character_is_plain(text_take_character(&start));
}

bool run_splitter_next(RunSplitter *splitter, SpanRun *run) {
    TextSpan *span = &splitter->span;
    while (span->start < span->end && divider_length(span->start) > 0) {
        span->start += divider_length(span->start);
    }
    if (span->start >= span->end) {
        return false;
    }
    if (splitter->passage_end == NULL || span->start >= splitter->passage_end) {
        enter_passage(splitter);
    }
    *run = (SpanRun){span->start, span->start, .right_to_left = splitter->right_to_left};
    run->needs_engine = take_needs_engine(splitter, &run->end);
    const char *limit = span->end < splitter->passage_end ? span->end : splitter->passage_end;
    for (const char *next = run->end; next < limit; run->end = next) {
        if (take_needs_engine(splitter, &next) != run->needs_engine ||
            (run->needs_engine && next - run->start > TEXT_RUN_LIMIT)) {
            break;
        }
    }
    span->start = run->end;
    return true;
}
