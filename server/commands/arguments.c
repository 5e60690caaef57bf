#include "server/commands/arguments.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <utf8proc.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, WEEK = 7 * DAY, MAX_COUNT = 1000000 };

static const struct {
    const char *name;
    int64_t seconds;
} units[] = {{"weeks", WEEK}, {"days", DAY}, {"hours", HOUR}, {"minutes", MINUTE}, {"seconds", 1}};

static void skip(Arguments *arguments, size_t length) {
    arguments->rest += length;
    arguments->rest += strspn(arguments->rest, " ");
}

Word arguments_take_word(Arguments *arguments) {
    Word word;
    size_t length = strcspn(arguments->rest, " ");
    text_copy(word.text, length < sizeof word.text ? length + 1 : sizeof word.text,
              arguments->rest);
    skip(arguments, length);
    return word;
}

// Steps over one character, and returns it in a form that all its letter cases share.
static int32_t take_caseless(const char **text) {
    return utf8proc_tolower(utf8proc_toupper(text_take_character(text)));
}

// Returns what follows the phrase, or NULL if the text does not begin with it.
static const char *after_phrase(const char *text, const char *phrase) {
    while (*phrase != '\0') {
        if (take_caseless(&text) != take_caseless(&phrase)) {
            return NULL;
        }
    }
    return text;
}

bool arguments_take_phrase(Arguments *arguments, const char *phrase) {
    const char *bare = after_phrase(arguments->rest, phrase);
    const char *quoted =
        arguments->rest[0] == '"' ? after_phrase(arguments->rest + 1, phrase) : NULL;
    const char *end = quoted != NULL && *quoted == '"' ? quoted + 1 : bare;
    if (phrase[0] == '\0' || end == NULL || (*end != ' ' && *end != '\0')) {
        return false;
    }
    skip(arguments, (size_t)(end - arguments->rest));
    return true;
}

void arguments_take_rest(Arguments *arguments, char *out, size_t capacity) {
    const char *text = arguments->rest;
    size_t length = strlen(text);
    bool is_quoted = length >= 2 && text[0] == '"' && text[length - 1] == '"';
    snprintf(out, capacity, "%.*s", (int)length - 2 * is_quoted, text + is_quoted);
    arguments->rest += length;
}

bool word_to_number(const char *word, int low, int high, int *out) {
    char *end = NULL;
    long long number = strtoll(word, &end, 10);
    if (!isdigit((unsigned char)word[0]) || *end != '\0' || number < low || number > high) {
        return false;
    }
    *out = (int)number;
    return true;
}

bool word_to_seconds(const char *word, int64_t *out, Problem *problem) {
    char *unit = NULL;
    long long count = strtoll(word, &unit, 10);
    for (size_t i = 0; count > 0 && count <= MAX_COUNT && *unit && i < COUNT_OF(units); i++) {
        if (text_starts_with_any_case(units[i].name, unit)) {
            *out = count * units[i].seconds;
            return true;
        }
    }
    return problem_set(problem, "\"%s\" is not a time such as 90s, 10m, 2h, 7d or 4w.", word);
}

Word seconds_to_word(int64_t seconds) {
    size_t large = 0;
    while (large + 1 < COUNT_OF(units) && seconds < units[large].seconds) {
        large++;
    }
    Word word;
    int length = snprintf(word.text, sizeof word.text, "%" PRId64 "%c",
                          seconds / units[large].seconds, units[large].name[0]);
    int64_t rest = seconds % units[large].seconds;
    if (rest > 0 && rest >= units[large + 1].seconds) {
        snprintf(word.text + length, sizeof word.text - length, " %" PRId64 "%c",
                 rest / units[large + 1].seconds, units[large + 1].name[0]);
    }
    return word;
}
