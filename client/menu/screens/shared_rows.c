#include "client/menu/screens/shared_rows.h"

#include <string.h>

const char *const skill_titles[] = {"Easy", "Normal", "Hard", NULL};

void row_back(Menu *menu, Ui *ui, const char *label) {
    if (ui_button(ui, label) || ui_back(ui)) {
        menu_back(menu);
    }
}

void row_link(Menu *menu, Ui *ui, const char *label, Screen screen) {
    if (ui_button(ui, label)) {
        menu_open(menu, screen);
    }
}

void row_gamepad(Menu *menu, const MenuContext *context, int slot) {
    const Joystick *joystick = &context->devices->joysticks.slots[slot];
    if (joystick->guid[0] != '\0' &&
        ui_item(context->ui, joystick->name, joystick->has_mapping ? "set up again" : "set up")) {
        menu->gamepad_slot = slot;
        menu->gamepad_setup = (GamepadSetup){.at_rest = *joystick};
        menu->gamepad_problem = (Problem){0};
        menu_open(menu, SCREEN_GAMEPAD);
    }
}

void row_name(Ui *ui, Preferences *preferences) {
    ui_field(ui, &(UiField){.label = "Your name",
                            .text = preferences->name,
                            .capacity = sizeof preferences->name});
}

UiFieldResult row_password(Ui *ui, char password[PASSWORD_CAPACITY], const char *placeholder) {
    UiField field = {.label = "Password",
                     .placeholder = placeholder,
                     .capacity = PASSWORD_CAPACITY,
                     .secret = true};
    field.text = password;
    return ui_field(ui, &field);
}

void rows_of_invitation(Ui *ui, const Invitation *invitation) {
    ui_text(ui, invitation->tone, invitation->who.text);
    if (invitation->invite.text[0] == '\0') {
        ui_text(ui, UI_MUTED, "The invite will be in the game's menu.");
        return;
    }
    Problem nearby;
    problem_set(&nearby, "On this network: %s", invitation->addresses);
    ui_text(ui, UI_PLAIN, invitation->invite.text);
    if (strcmp(invitation->link.text, invitation->nearby_link.text) != 0) {
        ui_text(ui, UI_PLAIN, invitation->link.text);
    }
    ui_text(ui, UI_MUTED, nearby.text);
}

bool row_copy_invite(Ui *ui, const Invitation *invitation) {
    if (invitation == NULL || invitation->invite.text[0] == '\0') {
        ui_disable_next(ui);
    }
    return ui_button(ui, invitation != NULL && invitation->was_copied ? "Copied" : "Copy invite");
}
