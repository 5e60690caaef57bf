#include "client/input/bindings.h"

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
    ROW(ACTION_CAMERA, "camera", "First person or helicam", "H, Pad Y"),
    ROW(ACTION_USE, "use", "Get into or out of the buggy", "E, Pad X"),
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
    ROW(ACTION_FULL_SCREEN, "full_screen", "Full screen", "F11"),
    ROW(ACTION_SCREENSHOT, "screenshot", "Screenshot", "F12"),
};
