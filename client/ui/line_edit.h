// Edits one line of UTF-8 text, and keeps control characters out of it whatever is typed or pasted.
// The caret, Backspace and Delete go by graphemes.
#pragma once

#include "client/ui/input.h"

#include <stddef.h>

typedef struct {
    size_t caret; // A byte offset. It is moved to the end of the text or grapheme that it is in.
    bool all_selected;
} LineEdit;

// Applies a frame's typing, pasting and editing keys; what does not fit is left out. Returns
// whether the text changed.
bool line_edit_apply(LineEdit *edit, char *text, size_t capacity, const UiInput *input);
