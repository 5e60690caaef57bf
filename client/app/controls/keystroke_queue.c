#include "client/app/controls/keystroke_queue.h"

#include "common/base/memory.h"

#include <string.h>

static const struct {
    Key key;
    UiKey meaning;
} meanings[] = {
    {GLFW_KEY_UP, UI_UP},
    {GLFW_KEY_DOWN, UI_DOWN},
    {GLFW_KEY_LEFT, UI_LEFT},
    {GLFW_KEY_RIGHT, UI_RIGHT},
    {GLFW_KEY_ENTER, UI_ACCEPT},
    {GLFW_KEY_KP_ENTER, UI_ACCEPT},
    {GLFW_KEY_ESCAPE, UI_BACK},
    {GLFW_KEY_BACKSPACE, UI_BACKSPACE},
    {GLFW_KEY_DELETE, UI_DELETE},
    {GLFW_KEY_HOME, UI_HOME},
    {GLFW_KEY_END, UI_END},
    {KEY_PAD + GLFW_GAMEPAD_BUTTON_DPAD_UP, UI_UP},
    {KEY_PAD + GLFW_GAMEPAD_BUTTON_DPAD_DOWN, UI_DOWN},
    {KEY_PAD + GLFW_GAMEPAD_BUTTON_DPAD_LEFT, UI_LEFT},
    {KEY_PAD + GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, UI_RIGHT},
    {KEY_PAD_STICK_UP, UI_UP},
    {KEY_PAD_STICK_DOWN, UI_DOWN},
    {KEY_PAD_STICK_LEFT, UI_LEFT},
    {KEY_PAD_STICK_RIGHT, UI_RIGHT},
    {KEY_PAD + GLFW_GAMEPAD_BUTTON_A, UI_ACCEPT},
    {KEY_PAD + GLFW_GAMEPAD_BUTTON_B, UI_BACK},
    {KEY_PAD + GLFW_GAMEPAD_BUTTON_START, UI_BACK},
};

void keystroke_queue_add(KeystrokeQueue *queue, const InputDevices *devices) {
    for (int i = 0; i < devices->stroke_count && queue->count < DEVICES_MAX_STROKES; i++) {
        queue->strokes[queue->count++] = devices->strokes[i];
    }
}

static bool is_paste(const Keystroke *stroke) {
    return stroke->shortcut == 'V' || (stroke->key == GLFW_KEY_INSERT && stroke->with_shift);
}

// Whether the key types or, like Shift, is needed to edit text.
static bool edits_text(Key key) {
    return key < GLFW_KEY_ESCAPE || (key >= GLFW_KEY_KP_0 && key < GLFW_KEY_MENU);
}

// The player's own key for the menu goes back, like Esc, wherever it has no other use.
static bool goes_back(Key key, const Binding *menu_keys, bool in_text_field) {
    return key != KEY_NONE && key != KEY_MOUSE + GLFW_MOUSE_BUTTON_LEFT &&
           binding_has(menu_keys, key) && !(in_text_field && edits_text(key));
}

static unsigned meaning_of(const Keystroke *stroke, const Binding *menu_keys, bool in_text_field) {
    unsigned meaning = stroke->shortcut == 'A' ? UI_SELECT_ALL : 0;
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        meaning |= meanings[i].key == stroke->key ? meanings[i].meaning : 0;
    }
    if (stroke->key == GLFW_KEY_TAB) {
        meaning = stroke->with_shift ? UI_PREVIOUS : UI_NEXT;
    } else if (stroke->key == GLFW_KEY_SPACE && !in_text_field) {
        meaning = UI_ACCEPT;
    } else if (meaning == 0 && goes_back(stroke->key, menu_keys, in_text_field)) {
        meaning = UI_BACK;
    }
    // A held Enter or Esc must not act again on the screens that follow.
    if (meaning == 0 || (stroke->is_repeat && meaning & (UI_ACCEPT | UI_BACK))) {
        return 0;
    }
    return meaning | (stroke->with_control ? UI_BY_WORD : 0);
}

bool keystroke_queue_take(KeystrokeQueue *queue, const Binding *menu_keys, bool in_text_field,
                          UiInput *input) {
    if (queue->waits) {
        queue->waits = false;
        return false;
    }
    bool pastes = false;
    int taken = 0;
    while (taken < queue->count && input->typed_count < UI_MAX_TYPED && !input->keys && !pastes) {
        const Keystroke *stroke = &queue->strokes[taken];
        unsigned meaning = meaning_of(stroke, menu_keys, in_text_field);
        if ((meaning != 0 || is_paste(stroke)) && input->typed_count > 0) {
            break;
        }
        if (stroke->character != 0) {
            input->typed[input->typed_count++] = stroke->character;
        }
        input->keys = meaning;
        pastes = is_paste(stroke);
        taken++;
    }
    queue->waits = (input->keys & (UI_ACCEPT | UI_BACK)) != 0;
    queue->count -= taken;
    memmove(queue->strokes, queue->strokes + taken, queue->count * sizeof(Keystroke));
    return pastes;
}
