#include "client/ui/text/direction.h"

#include "common/base/text.h"

#include <utf8proc.h>

#include <stdio.h>
#include <string.h>

static int take_bidi_class(const char **text) {
    return utf8proc_get_property(text_take_character(text))->bidi_class;
}

static bool is_right_to_left(int bidi_class) {
    return bidi_class == UTF8PROC_BIDI_CLASS_R || bidi_class == UTF8PROC_BIDI_CLASS_AL;
}

bool has_right_to_left(const char *start, const char *end) {
    while (start < end) {
        if (byte_is_ascii(*start)) {
            start++;
        } else if (is_right_to_left(take_bidi_class(&start))) {
            return true;
        }
    }
    return false;
}

bool has_left_to_right(const char *text) {
    while (*text != '\0') {
        if (take_bidi_class(&text) == UTF8PROC_BIDI_CLASS_L) {
            return true;
        }
    }
    return false;
}

bool starts_right_to_left(const char *start, const char *end) {
    while (start < end) {
        int bidi_class = take_bidi_class(&start);
        if (bidi_class == UTF8PROC_BIDI_CLASS_L || is_right_to_left(bidi_class)) {
            return is_right_to_left(bidi_class);
        }
    }
    return false;
}

Isolated isolate(const char *text) {
    char fitting[ISOLATED_CAPACITY];
    text_copy(fitting, sizeof fitting, text);
    bool needs_marks = has_right_to_left(fitting, fitting + strlen(fitting));
    Isolated isolated;
    snprintf(isolated.text, sizeof isolated.text, needs_marks ? "\u2068%s\u2069" : "%s", fitting);
    return isolated;
}
