// The screen that sets up a gamepad.
#include "client/menu/screens/screens.h"

#include "client/menu/screens/shared_rows.h"

#include <string.h>

// True if the player cancels.
static bool rows_of_step(Ui *ui, GamepadSetup *setup, const Joystick *joystick, bool on_pad) {
    ui_progress(ui, (float)setup->step / GAMEPAD_SETUP_STEPS);
    ui_heading(ui, setup->awaits_release ? "Now let go." : gamepad_setup_prompt(setup));
    ui_text(ui, UI_MUTED, "If this gamepad has no such control, choose Skip or press A again.");
    ui_columns(ui, 2);
    // A gamepad that has a mapping already must not work the menu while it is being asked.
    bool cancels = (ui_button(ui, "Cancel") || ui_back(ui)) && !on_pad;
    ui_default_next(ui);
    if (ui_button(ui, "Skip") && !on_pad) {
        gamepad_setup_skip(setup, joystick);
    } else {
        gamepad_setup_update(setup, joystick);
    }
    return cancels;
}

static Problem save_mapping(const GamepadSetup *setup) {
    MappingLine mapping;
    Problem cause;
    Problem problem = {0};
    if (!gamepad_setup_mapping(setup, &mapping)) {
        problem_set(&problem, "Every control was skipped, so nothing has changed.");
    } else if (!gamepad_mappings_save(&mapping, &cause)) {
        problem_set(&problem, "The gamepad works until you quit, but is not saved: %s", cause.text);
    }
    return problem;
}

MenuChoice screen_gamepad(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    GamepadSetup *setup = &menu->gamepad_setup;
    const Joystick *joystick = &context->devices->joysticks.slots[menu->gamepad_slot];
    bool is_unplugged = strcmp(joystick->guid, setup->at_rest.guid) != 0;
    bool asks = setup->step < GAMEPAD_SETUP_STEPS && !is_unplugged;
    ui_panel_begin(ui, &(UiPanelDef){.id = asks ? "gamepad" : "gamepad result",
                                     .title = "Set up a gamepad",
                                     .width = 600,
                                     .dims_scene = true});
    ui_text(ui, UI_MUTED, setup->at_rest.name);
    if (asks) {
        if (rows_of_step(ui, setup, joystick, context->devices->prefers_pad)) {
            menu_back(menu);
        } else if (setup->step == GAMEPAD_SETUP_STEPS) {
            menu->gamepad_problem = save_mapping(setup);
        }
    } else {
        const char *problem = setup->step < GAMEPAD_SETUP_STEPS
                                  ? "It was unplugged. Plug it in again to go on."
                                  : menu->gamepad_problem.text;
        ui_text(ui, problem[0] != '\0' ? UI_ERROR : UI_PLAIN,
                problem[0] != '\0' ? problem : "It is ready, and will be at the next start too.");
        row_back(menu, ui, "Back");
    }
    ui_panel_end(ui);
    return CHOICE_NONE;
}
