#include "common/settings/value.h"

#include "common/base/text.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXCERPT_BYTES = 60, COLOUR_DIGITS = 6, DIGIT_GROUP = 3 };

static const char digits[] = "0123456789";

// Every other word is false.
static const char *const truth_words[] = {"false", "true", "no", "yes", "off",
                                          "on",    "0",    "1",  NULL};

static ValueText trimmed(const char *text) {
    ValueText word;
    while (isspace((unsigned char)*text)) {
        text++;
    }
    text_copy(word.text, sizeof word.text, text);
    for (size_t end = strlen(word.text); end > 0 && isspace((unsigned char)word.text[end - 1]);) {
        word.text[--end] = '\0';
    }
    return word;
}

static int index_of_word(const char *const *words, const char *word) {
    for (int i = 0; words[i] != NULL; i++) {
        if (text_equal_any_case(words[i], word)) {
            return i;
        }
    }
    return -1;
}

// Whether it is like 1,000, which is one in some countries and a thousand in others.
static bool has_ambiguous_comma(const char *word) {
    word += strspn(word, "+-");
    size_t before = strspn(word, digits);
    return before >= 1 && before <= DIGIT_GROUP && word[0] != '0' && word[before] == ',' &&
           strspn(word + before + 1, digits) == DIGIT_GROUP &&
           word[before + 1 + DIGIT_GROUP] == '\0';
}

// The decimal mark is a point or a comma. strtod alone would also take "nan", "inf" and
// hexadecimal.
static bool parse_decimal(const char *word, double *number) {
    ValueText with_point = trimmed(word);
    char *comma = strchr(with_point.text, ',');
    if (comma != NULL && isdigit((unsigned char)comma[1]) && !has_ambiguous_comma(word)) {
        *comma = '.';
    }
    char *end;
    *number = strtod(with_point.text, &end);
    return end != with_point.text && *end == '\0' && word[strspn(word, "0123456789+-.,eE")] == '\0';
}

static bool parse_in_range(const Setting *row, const char *word, double *number) {
    return parse_decimal(word, number) && *number >= row->min && *number <= row->max;
}

static bool parse_whole(const Setting *row, const char *word, int32_t *whole) {
    double number;
    if (!parse_in_range(row, word, &number) || number != floor(number)) {
        return false;
    }
    *whole = (int32_t)(uint32_t)(int64_t)number;
    return true;
}

static int32_t fixed_of(double units) {
    return (int32_t)lround(units * SETTING_FIXED_ONE);
}

static bool parse_real(const Setting *row, const char *word, void *field) {
    double number;
    if (!parse_in_range(row, word, &number)) {
        return false;
    }
    if (row->type == SETTING_FIXED) {
        *(int32_t *)field = fixed_of(number);
    } else {
        *(float *)field = (float)number;
    }
    return true;
}

static bool parse_size(const Setting *row, ValueText word, SettingSize *field) {
    char *height = word.text;
    const char *width = text_split(&height, "xX");
    if (height == NULL) {
        return false;
    }
    ValueText sides[] = {trimmed(width), trimmed(height)};
    SettingSize size;
    if (!parse_whole(row, sides[0].text, &size.width) ||
        !parse_whole(row, sides[1].text, &size.height)) {
        return false;
    }
    *field = size;
    return true;
}

static bool parse_colour(const char *word, uint32_t *field) {
    if (text_equal_any_case(word, "auto")) {
        *field = 0;
        return true;
    }
    word += word[0] == '#';
    if (strlen(word) != COLOUR_DIGITS || strspn(word, "0123456789abcdefABCDEF") != COLOUR_DIGITS) {
        return false;
    }
    *field = (uint32_t)strtoul(word, NULL, 16);
    return true;
}

static bool parse_named(const Setting *row, const char *word, void *field) {
    int index = index_of_word(row->type == SETTING_BOOL ? truth_words : row->choices, word);
    if (index < 0) {
        return false;
    }
    if (row->type == SETTING_BOOL) {
        *(bool *)field = index % 2 == 1;
    } else {
        *(int *)field = index;
    }
    return true;
}

static bool parse_text(const Setting *row, const char *text, char *field, Problem *problem) {
    if (strlen(text) >= row->size) {
        return problem_set(problem, "is %zu bytes long, and the limit is %zu.", strlen(text),
                           row->size - 1);
    }
    if (!text_is_plain(text)) {
        return problem_set(problem, "must be UTF-8 text on one line, with no control characters.");
    }
    if (row->check != NULL && !row->check(text, problem)) {
        return problem_set(problem, "is not valid: %s", problem->text);
    }
    strncpy(field, text, row->size - 1); // Pads with zeros, so equal texts are equal fields.
    field[row->size - 1] = '\0';
    return true;
}

static bool parse_word(const Setting *row, ValueText word, void *field) {
    switch (row->type) {
    case SETTING_BOOL:
    case SETTING_CHOICE:
        return parse_named(row, word.text, field);
    case SETTING_INT:
        return parse_whole(row, word.text, field);
    case SETTING_FLOAT:
    case SETTING_FIXED:
        return parse_real(row, word.text, field);
    case SETTING_SIZE:
        return parse_size(row, word, field);
    case SETTING_COLOUR:
        return parse_colour(word.text, field);
    default:
        return false;
    }
}

bool value_parse(const Setting *row, const char *text, void *field, Problem *problem) {
    if (row->type == SETTING_TEXT) {
        return parse_text(row, text, field, problem);
    }
    ValueText word = trimmed(text);
    if (strlen(text) < sizeof word && parse_word(row, word, field)) {
        return true;
    }
    if (value_is_number(row) && has_ambiguous_comma(word.text)) {
        char *after = word.text;
        const char *before = text_split(&after, ",");
        return problem_set(problem,
                           "is \"%s,%s\", which could mean %s.%s or %s%s. Write one of those.",
                           before, after, before, after, before, after);
    }
    ValueText expected = value_expected(row);
    ValueText excerpt = value_excerpt(text);
    return problem_set(problem, "must be %s, not \"%s\".", expected.text, excerpt.text);
}

static ValueText format_real(const Setting *row, const void *field) {
    bool fixed = row->type == SETTING_FIXED;
    double number =
        fixed ? (double)*(const int32_t *)field / SETTING_FIXED_ONE : (double)*(const float *)field;
    ValueText out;
    for (int decimals = 0; decimals <= DBL_DIG; decimals++) {
        snprintf(out.text, sizeof out.text, "%.*f", decimals, number);
        double read = strtod(out.text, NULL);
        if (fixed ? fixed_of(read) == fixed_of(number) : (float)read == (float)number) {
            break;
        }
    }
    return out;
}

ValueText value_format(const Setting *row, const void *field) {
    ValueText out = {0};
    const SettingSize *size = field;
    switch (row->type) {
    case SETTING_BOOL:
        return *(const bool *)field ? (ValueText){"true"} : (ValueText){"false"};
    case SETTING_INT:
        snprintf(out.text, sizeof out.text, row->max > INT32_MAX ? "%u" : "%d",
                 *(const int32_t *)field);
        break;
    case SETTING_FLOAT:
    case SETTING_FIXED:
        return format_real(row, field);
    case SETTING_CHOICE:
        text_copy(out.text, sizeof out.text, row->choices[*(const int *)field]);
        break;
    case SETTING_TEXT:
        text_copy(out.text, sizeof out.text, field);
        break;
    case SETTING_SIZE:
        snprintf(out.text, sizeof out.text, "%dx%d", size->width, size->height);
        break;
    case SETTING_COLOUR:
        snprintf(out.text, sizeof out.text, *(const uint32_t *)field == 0 ? "auto" : "#%06x",
                 *(const uint32_t *)field);
        break;
    case SETTING_GROUP:
        break; // It has no value of its own.
    }
    return out;
}

static ValueText list_of(const char *const *choices) {
    ValueText out = {0};
    for (int i = 0; choices[i] != NULL; i++) {
        const char *before = choices[i + 1] == NULL ? " or " : ", ";
        size_t used = strlen(out.text);
        snprintf(out.text + used, sizeof out.text - used, "%s%s", i > 0 ? before : "", choices[i]);
    }
    return out;
}

static ValueText with_range(const char *kind, const Setting *row) {
    ValueText out;
    snprintf(out.text, sizeof out.text, "%s from %.15g to %.15g", kind, row->min, row->max);
    return out;
}

ValueText value_expected(const Setting *row) {
    switch (row->type) {
    case SETTING_BOOL:
        return (ValueText){"true or false"};
    case SETTING_INT:
        return with_range("a whole number", row);
    case SETTING_FLOAT:
    case SETTING_FIXED:
        return with_range("a number", row);
    case SETTING_CHOICE:
        return list_of(row->choices);
    case SETTING_TEXT:
        return (ValueText){"text in double quotes"};
    case SETTING_SIZE:
        return with_range("a size like 1280x720, with sides", row);
    case SETTING_COLOUR:
        return (ValueText){"a colour like #3fa9f5, or auto"};
    default:
        return (ValueText){"an object in { }"};
    }
}

bool value_is_number(const Setting *row) {
    return row->type == SETTING_INT || row->type == SETTING_FLOAT || row->type == SETTING_FIXED;
}

bool value_is_truth(const char *text) {
    return index_of_word(truth_words, text) >= 0;
}

ValueText value_excerpt(const char *text) {
    char start[EXCERPT_BYTES + 1];
    text_sanitise(start, sizeof start, text);
    ValueText out;
    snprintf(out.text, sizeof out.text, "%s%s", start, strlen(text) > EXCERPT_BYTES ? "..." : "");
    return out;
}
