// The Settings screen, the one that dresses the avatar, and the one that waits for a new key.
#include "client/menu/screens/screens.h"

#include "client/menu/screens/shared_rows.h"
#include "common/base/comma_list.h"
#include "common/base/memory.h"

enum { TAB_PLAYER, TAB_PICTURE, TAB_CONTROLS, TAB_KEYS };

static void row_colour(Ui *ui, Preferences *preferences) {
    static const uint32_t colours[] = {COLOUR_ANY, 0xE8503A, 0xF28C28, 0xF2C230, 0x5CC25A,
                                       0x2EC4B6,   0x3AA0E8, 0x8F6BE8, 0xF07AB8};
    ui_swatches(ui, "Colour", &preferences->colour, colours, COUNT_OF(colours));
}

static void rows_of_player(Menu *menu, Ui *ui, Preferences *preferences) {
    row_name(ui, preferences);
    row_colour(ui, preferences);
    ui_slider_int(ui, "Volume", &preferences->volume, (UiRange){0, 100, 5, .unit = "%"});
    ui_slider_int(ui, "Music", &preferences->music_volume, (UiRange){0, 100, 5, .unit = "%"});
    ui_toggle(ui, "Hints", &preferences->hints);
    if (!menu->is_in_page) {
        ui_toggle(ui, "Look for games on your network", &preferences->lan_search);
    }
    row_link(menu, ui, "Hat and emote", SCREEN_AVATAR);
}

static void row_msaa(Ui *ui, Preferences *preferences) {
    static const char *const names[] = {"Off", "2x", "4x", "8x", NULL};
    int32_t samples = preferences->msaa;
    int index = (samples >= 2) + (samples >= 4) + (samples >= 8);
    if (ui_choice(ui, "Smooth edges", &index, names)) {
        preferences->msaa = index > 0 ? 1 << index : 0;
    }
}

static void rows_of_picture(const Menu *menu, Ui *ui, Preferences *preferences) {
    static const char *const qualities[] = {"Low", "Medium", "High", "Automatic", NULL};
    int quality = (int)preferences->quality;
    if (ui_choice(ui, "Quality", &quality, qualities)) {
        preferences->quality = (QualitySetting)quality;
    }
    row_msaa(ui, preferences);
    ui_slider(ui, "Render scale", &preferences->render_scale, (UiRange){0.25F, 2, 0.05F, 2, "x"});
    ui_slider_int(ui, "Field of view", &preferences->field_of_view,
                  (UiRange){MIN_FIELD_OF_VIEW, MAX_FIELD_OF_VIEW, 5, .unit = "°"});
    ui_toggle(ui, "Head bob", &preferences->head_bob);
    ui_toggle(ui, "Full screen", &preferences->full_screen);
    if (!menu->is_in_page) {
        ui_toggle(ui, "Vertical sync", &preferences->vsync);
    }
    ui_slider_int(ui, "Frame cap", &preferences->frame_cap,
                  (UiRange){MIN_FRAME_CAP, MAX_FRAME_CAP, 5, .unit = " fps"});
}

static void rows_of_controls(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    Preferences *preferences = context->preferences;
    ui_slider(ui, "Mouse sensitivity", &preferences->sensitivity,
              (UiRange){0.1F, 5, 0.1F, 1, NULL});
    ui_toggle(ui, "Invert up and down", &preferences->invert);
    ui_slider(ui, "Gamepad dead zone", &preferences->dead_zone, (UiRange){0, 0.5F, 0.05F, 2, NULL});
    for (int slot = 0; slot <= GLFW_JOYSTICK_LAST; slot++) {
        row_gamepad(menu, context, slot);
    }
    if (menu->mappings_fault.text[0] != '\0') {
        ui_text(ui, UI_ERROR, menu->mappings_fault.text);
    }
}

static void rows_of_keys(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    Preferences *preferences = context->preferences;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Key *keys = preferences->bindings.of[action].keys;
        BindingText labels = {0};
        for (int i = 0; i < BINDING_MAX_KEYS && keys[i] != KEY_NONE; i++) {
            comma_list_append(labels.text, sizeof labels.text,
                              key_label(keys[i], &context->devices->layout).text);
        }
        if (ui_item(ui, action_title(action), keys[0] != KEY_NONE ? labels.text : "no key")) {
            menu->rebinding = action;
            menu_open(menu, SCREEN_REBIND);
        }
    }
    if (ui_button(ui, "Reset all keys")) {
        Bindings defaults = bindings_default();
        preferences_set_bindings(preferences, &defaults);
    }
}

MenuChoice screen_settings(Menu *menu, const MenuContext *context) {
    static const char *const tabs[] = {"Player", "Picture", "Controls", "Keys", NULL};
    Ui *ui = context->ui;
    Preferences *preferences = context->preferences;
    ui_panel_begin(
        ui, &(UiPanelDef){.id = "settings", .title = "Settings", .width = 600, .fills = true});
    ui_tabs(ui, &menu->settings_tab, tabs);
    if (context->save_problem[0] != '\0') {
        ui_text(ui, UI_ERROR, context->save_problem);
    }
    if (menu->settings_tab == TAB_PLAYER) {
        rows_of_player(menu, ui, preferences);
    } else if (menu->settings_tab == TAB_PICTURE) {
        rows_of_picture(menu, ui, preferences);
    } else if (menu->settings_tab == TAB_CONTROLS) {
        rows_of_controls(menu, context);
    } else {
        rows_of_keys(menu, context);
    }
    ui_footer(ui);
    row_back(menu, ui, "Back");
    ui_panel_end(ui);
    return CHOICE_NONE;
}

// The scene behind it shows the avatar.
MenuChoice screen_avatar(Menu *menu, const MenuContext *context) {
    static const char *const hats[HAT_COUNT + 1] = {"Bobble cap", "Top hat", "Crown",
                                                    "Antlers",    "Helmet",  "Party hat"};
    static const char *const emotes[EMOTE_COUNT + 1] = {"Wave", "Cheer", "Dance", "Bow"};
    Ui *ui = context->ui;
    Preferences *preferences = context->preferences;
    ui_panel_begin(
        ui, &(UiPanelDef){
                .id = "avatar", .title = "Your look", .width = 460, .place = UI_PLACE_BOTTOM_LEFT});
    int hat = (int)preferences->hat;
    int emote = (int)preferences->emote;
    ui_choice(ui, "Hat", &hat, hats);
    ui_choice(ui, "Emote", &emote, emotes);
    preferences->hat = (Hat)hat;
    preferences->emote = (Emote)emote;
    row_colour(ui, preferences);
    ui_footer(ui);
    row_back(menu, ui, "Back");
    ui_panel_end(ui);
    return CHOICE_NONE;
}

static Key first_bindable_press(const InputDevices *devices) {
    for (int i = 0; i < devices->stroke_count; i++) {
        const Keystroke *stroke = &devices->strokes[i];
        if (!stroke->is_repeat && key_name(stroke->key).text[0] != '\0') {
            return stroke->key;
        }
    }
    return KEY_NONE;
}

static bool has_tap(const InputDevices *devices) {
    for (int i = 0; i < devices->touch_count; i++) {
        if (devices->touches[i].phase == TOUCH_ENDED) {
            return true;
        }
    }
    return false;
}

MenuChoice screen_rebind(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    ui_panel_begin(
        ui,
        &(UiPanelDef){.id = "rebind", .title = action_title(menu->rebinding), .dims_scene = true});
    ui_text(ui, UI_ACCENT, "Press a key, a mouse button or a gamepad button.");
    ui_text(ui, UI_MUTED,
            context->devices->prefers_touch
                ? "If another action has it, the two swap. A tap cancels."
                : "If another action has it, the two swap. Esc cancels.");
    ui_panel_end(ui);

    if (has_tap(context->devices)) {
        menu_back(menu);
        return CHOICE_NONE;
    }
    Key key = first_bindable_press(context->devices);
    if (key == KEY_NONE) {
        return CHOICE_NONE;
    }
    Bindings bindings = context->preferences->bindings;
    // Where the system has moved Esc, the player has bound the menu to its new place.
    bool cancels =
        key == GLFW_KEY_ESCAPE || (key < KEY_MOUSE && binding_has(&bindings.of[ACTION_MENU], key));
    if (!cancels) {
        bindings_assign(&bindings, menu->rebinding, key);
        preferences_set_bindings(context->preferences, &bindings);
    }
    menu_back(menu);
    return CHOICE_NONE;
}
