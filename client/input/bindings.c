#include "client/input/bindings.h"

#include "common/base/comma_list.h"
#include "common/base/memory.h"

#include <assert.h>
#include <string.h>

bool binding_has(const Binding *binding, Key key) {
    for (int i = 0; i < BINDING_MAX_KEYS; i++) {
        if (binding->keys[i] == key) {
            return true;
        }
    }
    return false;
}

// False if there is no room for it. Adding KEY_NONE changes nothing.
static bool binding_add(Binding *binding, Key key) {
    for (int i = 0; i < BINDING_MAX_KEYS; i++) {
        if (binding->keys[i] == KEY_NONE || binding->keys[i] == key) {
            binding->keys[i] = key;
            return true;
        }
    }
    return key == KEY_NONE;
}

bool binding_parse(const char *text, Binding *out, Problem *problem) {
    *out = (Binding){0};
    BindingText name;
    while (comma_list_next(&text, name.text, sizeof name.text)) {
        Key key = key_from_name(name.text);
        if (key == KEY_NONE) {
            return problem_set(problem,
                               "no key is called \"%s\"; names look like W, F5, Space, Right "
                               "Shift, Mouse Left and Pad A",
                               name.text);
        }
        if (!binding_add(out, key)) {
            return problem_set(problem, "an action can have at most %d keys", BINDING_MAX_KEYS);
        }
    }
    return true;
}

static bool binding_check(const char *text, Problem *problem) {
    Binding binding;
    return binding_parse(text, &binding, problem);
}

#define ROW(action, key, title, default_keys)                                                      \
    [action] = {key,                                                                               \
                SETTING_TEXT,                                                                      \
                .offset = (action) * sizeof(BindingText),                                          \
                .size = sizeof(BindingText),                                                       \
                .help = (title),                                                                   \
                .initial = (default_keys),                                                         \
                .value_name = "KEYS",                                                              \
                .check = binding_check}

const Setting binding_table[ACTION_COUNT + 1] = {
    ROW(ACTION_FORWARD, "forward", "Walk forward", "W"),
    ROW(ACTION_BACK, "back", "Walk back", "S"),
    ROW(ACTION_LEFT, "left", "Step left", "A"),
    ROW(ACTION_RIGHT, "right", "Step right", "D"),
    ROW(ACTION_LOOK_UP, "look_up", "Look up", "Up"),
    ROW(ACTION_LOOK_DOWN, "look_down", "Look down", "Down"),
    ROW(ACTION_TURN_LEFT, "turn_left", "Turn left", "Left, Pad Left"),
    ROW(ACTION_TURN_RIGHT, "turn_right", "Turn right", "Right, Pad Right"),
    ROW(ACTION_SPRINT, "sprint", "Sprint", "Shift, Right Shift, Pad RT"),
    ROW(ACTION_CREEP, "creep", "Creep", "Ctrl, Right Ctrl, Pad LT"),
    ROW(ACTION_JUMP, "jump", "Jump", "Space, Pad A"),
    ROW(ACTION_THROW, "throw", "Throw a snowball", "Mouse Left, Pad RS"),
    ROW(ACTION_GIFT, "gift", "Use your gift", "Mouse Right, Pad B"),
    ROW(ACTION_EMOTE, "emote", "Emote", "Y, Pad LS"),
    ROW(ACTION_CAMERA, "camera", "First person or helicam", "H, Pad Y"),
    ROW(ACTION_USE, "use", "Lever, buggy, be ready, vote", "E, Pad X"),
    ROW(ACTION_SCOREBOARD, "scoreboard", "Scoreboard", "Tab, Pad Back"),
    ROW(ACTION_MAP, "map", "Large map", "M, Pad LB"),
    ROW(ACTION_CHAT, "chat", "Chat", "Enter, Keypad Enter"),
    ROW(ACTION_MARK, "mark", "Mark a spot for the others", "G, Pad RB"),
    ROW(ACTION_FREE_CURSOR, "free_cursor", "Free the cursor", "X"),
    ROW(ACTION_CAPTURE_CURSOR, "capture_cursor", "Capture the cursor", "Z"),
    ROW(ACTION_DRAG_LOOK, "drag_look", "Look with a free cursor", "Mouse Right"),
    ROW(ACTION_MENU, "menu", "Menu", "Esc, Pad Start"),
    ROW(ACTION_QUIT, "quit", "Quit", "Q"),
    ROW(ACTION_GOD_MODE, "god_mode", "Fly through walls", "V"),
    ROW(ACTION_FLY, "fly", "Fly", "C"),
    ROW(ACTION_FLY_DOWN, "fly_down", "Fly down", "R, Pad Down"),
    ROW(ACTION_FLY_UP, "fly_up", "Fly up", "F, Pad Up"),
    ROW(ACTION_LIGHTING, "lighting", "Lighting on or off", "T"),
    ROW(ACTION_WIREFRAME, "wireframe", "Wireframe", "N"),
    ROW(ACTION_FILLED, "filled", "Filled", "B"),
    ROW(ACTION_LAMP_FORWARD, "lamp_forward", "Lamp or buggy forward", "I"),
    ROW(ACTION_LAMP_BACK, "lamp_back", "Lamp or buggy back", "K"),
    ROW(ACTION_LAMP_LEFT, "lamp_left", "Lamp or buggy left", "J"),
    ROW(ACTION_LAMP_RIGHT, "lamp_right", "Lamp or buggy right", "L"),
    ROW(ACTION_LAMP_DOWN, "lamp_down", "Lamp down", "Left Bracket"),
    ROW(ACTION_LAMP_UP, "lamp_up", "Lamp up", "Right Bracket"),
    ROW(ACTION_HELP, "help", "Help", "F1"),
    ROW(ACTION_INSPECTOR, "inspector", "Inspector", "F2"),
    ROW(ACTION_STATISTICS, "statistics", "Statistics", "F3"),
    ROW(ACTION_RELOAD_FILES, "reload_files", "Reload overrides and shaders", "F5"),
    ROW(ACTION_FULL_SCREEN, "full_screen", "Full screen", "F11"),
    ROW(ACTION_SCREENSHOT, "screenshot", "Screenshot", "F12"),
};

BindingText binding_to_text(const Binding *binding) {
    BindingText out = {0};
    for (int i = 0; i < BINDING_MAX_KEYS && binding->keys[i] != KEY_NONE; i++) {
        comma_list_append(out.text, sizeof out.text, key_name(binding->keys[i]).text);
    }
    return out;
}

// Its first key on the gamepad, or on the keyboard and mouse. KEY_NONE if it has none there.
static Key binding_first(const Binding *binding, bool on_pad) {
    for (int i = 0; i < BINDING_MAX_KEYS; i++) {
        if (key_is_on_pad(binding->keys[i]) == on_pad) {
            return binding->keys[i];
        }
    }
    return KEY_NONE;
}

KeyName binding_label(const Binding *binding, const InputDevices *devices) {
    Key key = binding_first(binding, devices->prefers_pad);
    return key_label(key != KEY_NONE ? key : binding->keys[0], &devices->layout);
}

Bindings bindings_default(void) {
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Problem problem;
        bool parsed = binding_parse(binding_table[action].initial, &bindings.of[action], &problem);
        assert(parsed);
        (void)parsed;
    }
    return bindings;
}

static Binding binding_with_replaced(const Binding *binding, Key old_key, Key new_key) {
    Binding result = {0};
    for (int i = 0; i < BINDING_MAX_KEYS; i++) {
        binding_add(&result, binding->keys[i] == old_key ? new_key : binding->keys[i]);
    }
    return result;
}

void bindings_assign(Bindings *bindings, Action action, Key key) {
    Binding before = bindings->of[action];
    Key given_up = binding_first(&before, key_is_on_pad(key));
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (binding_has(&bindings->of[other], key)) {
            Key instead = given_up == key ? KEY_NONE : given_up;
            bindings->of[other] = binding_with_replaced(&bindings->of[other], key, instead);
        }
    }
    Binding after = {{key}};
    for (int i = 0; i < BINDING_MAX_KEYS; i++) {
        if (key_is_on_pad(before.keys[i]) != key_is_on_pad(key)) {
            binding_add(&after, before.keys[i]);
        }
    }
    bindings->of[action] = after;
}

static ActionSet actions_of_key(const Bindings *bindings, Key key) {
    ActionSet actions = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        actions |= binding_has(&bindings->of[action], key) ? action_bit(action) : 0;
    }
    return actions;
}

void bindings_yield_taken_keys(Bindings *bindings) {
    static const Action later_actions[] = {ACTION_THROW, ACTION_GIFT, ACTION_EMOTE,
                                           ACTION_RELOAD_FILES};
    Bindings defaults = bindings_default();
    for (size_t i = 0; i < COUNT_OF(later_actions); i++) {
        Action action = later_actions[i];
        Binding *binding = &bindings->of[action];
        if (memcmp(binding, &defaults.of[action], sizeof *binding) != 0) {
            continue;
        }
        // Dragging needs a free cursor, and intent_read gives it the key only then.
        ActionSet harmless = action_bit(action) | action_bit(ACTION_DRAG_LOOK);
        for (int k = 0; k < BINDING_MAX_KEYS; k++) {
            Key key = defaults.of[action].keys[k];
            if (key != KEY_NONE && (actions_of_key(bindings, key) & ~harmless) != 0) {
                *binding = binding_with_replaced(binding, key, KEY_NONE);
            }
        }
    }
}

ActionSet bindings_match(const Bindings *bindings, const bool keys[KEY_COUNT]) {
    ActionSet actions = 0;
    for (Key key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        actions |= keys[key] ? actions_of_key(bindings, key) : 0;
    }
    return actions;
}

ActionSet bindings_of_remapped_caps_lock(const Bindings *bindings) {
    bool is_bound = actions_of_key(bindings, GLFW_KEY_CAPS_LOCK) != 0;
    return is_bound ? 0 : actions_of_key(bindings, GLFW_KEY_LEFT_CONTROL);
}
