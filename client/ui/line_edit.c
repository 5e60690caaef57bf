#include "client/ui/line_edit.h"

#include "client/ui/text/direction.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <utf8proc.h>

#include <stdlib.h>
#include <string.h>

static size_t grapheme_end(const char *text, size_t at) {
    size_t start = text_grapheme_start(text, at);
    return start == at ? at : start + text_grapheme_length(text + start);
}

static size_t before(const char *text, size_t at, bool by_word) {
    if (!by_word) {
        return at > 0 ? text_grapheme_start(text, at - 1) : 0;
    }
    while (at > 0 && text[at - 1] == ' ') {
        at--;
    }
    while (at > 0 && text[at - 1] != ' ') {
        at--;
    }
    return at;
}

static size_t after(const char *text, size_t at, bool by_word) {
    if (!by_word) {
        return at + text_grapheme_length(text + at);
    }
    at += strspn(text + at, " ");
    return at + strcspn(text + at, " ");
}

// Erases that range of bytes, or the whole text if it is selected.
static bool erase(LineEdit *edit, char *text, size_t from, size_t to) {
    if (edit->all_selected) {
        from = 0;
        to = strlen(text);
    }
    memmove(text + from, text + to, strlen(text + to) + 1);
    *edit = (LineEdit){.caret = from};
    return to > from;
}

static bool insert(LineEdit *edit, char *text, size_t capacity, const char *addition) {
    if (addition[0] == '\0') {
        return false;
    }
    bool erased = erase(edit, text, edit->caret, edit->caret);
    size_t room = capacity - 1 - strlen(text);
    size_t length = text_grapheme_start(addition, room);
    char *at = text + edit->caret;
    memmove(at + length, at, strlen(at) + 1);
    memcpy(at, addition, length); // NOLINT(bugprone-not-null-terminated-result): the tail follows.
    edit->caret += length;
    return erased || length > 0;
}

static bool take_back(LineEdit *edit, char *text) {
    size_t start = edit->caret;
    while (start > 0 && (text[--start] & 0xC0) == 0x80) { // Inside a character.
    }
    return erase(edit, text, start, edit->caret);
}

static bool type(LineEdit *edit, char *text, size_t capacity, uint32_t character) {
    if (character == UI_TAKE_BACK) {
        return take_back(edit, text);
    }
    uint8_t bytes[5] = {0};
    if (!utf8proc_codepoint_valid((int32_t)character)) {
        return false;
    }
    utf8proc_encode_char((int32_t)character, bytes);
    return text_is_plain((const char *)bytes) && insert(edit, text, capacity, (const char *)bytes);
}

static bool paste(LineEdit *edit, char *text, size_t capacity, const char *pasted) {
    char *plain = memory_allocate(capacity, 1);
    text_make_plain(plain, capacity, pasted);
    bool changed = insert(edit, text, capacity, plain);
    free(plain);
    return changed;
}

static void move_caret(LineEdit *edit, const char *text, unsigned keys) {
    bool by_word = (keys & UI_BY_WORD) != 0;
    // The arrows keep their meaning on the screen in text that runs the other way.
    bool is_reversed = starts_right_to_left(text, text + strlen(text));
    bool goes_back = (keys & (is_reversed ? UI_RIGHT : UI_LEFT)) != 0;
    if (keys & UI_SELECT_ALL) {
        *edit = (LineEdit){.caret = strlen(text), .all_selected = true};
    } else if ((keys & UI_HOME) || (edit->all_selected && goes_back)) {
        *edit = (LineEdit){.caret = 0};
    } else if (keys & UI_END) {
        *edit = (LineEdit){.caret = strlen(text)};
    } else if (goes_back) {
        *edit = (LineEdit){.caret = before(text, edit->caret, by_word)};
    } else if (keys & (UI_LEFT | UI_RIGHT)) {
        *edit = (LineEdit){.caret = after(text, edit->caret, by_word)};
    }
}

bool line_edit_apply(LineEdit *edit, char *text, size_t capacity, const UiInput *input) {
    edit->caret = grapheme_end(text, edit->caret);
    move_caret(edit, text, input->keys);
    bool by_word = (input->keys & UI_BY_WORD) != 0;
    bool changed = false;
    if (input->keys & UI_BACKSPACE) {
        changed |= erase(edit, text, before(text, edit->caret, by_word), edit->caret);
    }
    if (input->keys & UI_DELETE) {
        changed |= erase(edit, text, edit->caret, after(text, edit->caret, by_word));
    }
    for (int i = 0; i < input->typed_count; i++) {
        changed |= type(edit, text, capacity, input->typed[i]);
    }
    if (input->pasted != NULL) {
        changed |= paste(edit, text, capacity, input->pasted);
    }
    return changed;
}
