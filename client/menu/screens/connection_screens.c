// The screens that show a connection being made, and why one failed.
#include "client/menu/screens/screens.h"

#include "client/menu/screens/shared_rows.h"

// This cuts into play or into typing, so the keys that are still coming must not end the game.
static MenuChoice screen_reconnecting(Ui *ui, const char *progress) {
    ui_panel_begin(ui,
                   &(UiPanelDef){.id = "reconnecting", .title = "One moment", .dims_scene = true});
    ui_text(ui, UI_PLAIN, progress);
    ui_progress(ui, -1);
    ui_columns(ui, 2);
    ui_default_next(ui);
    ui_primary_button(ui, "Keep waiting");
    bool leaves = ui_button(ui, "Leave the game");
    ui_panel_end(ui);
    return leaves ? CHOICE_LEAVE : CHOICE_NONE;
}

MenuChoice screen_connecting(Menu *menu, const MenuContext *context) {
    (void)menu;
    Ui *ui = context->ui;
    if (context->view != NULL) {
        return screen_reconnecting(ui, context->progress);
    }
    ui_panel_begin(ui,
                   &(UiPanelDef){.id = "connecting", .title = "One moment", .dims_scene = true});
    ui_text(ui, UI_PLAIN, context->progress);
    ui_progress(ui, -1);
    bool cancels = ui_button(ui, "Cancel") || ui_back(ui);
    ui_panel_end(ui);
    return cancels ? CHOICE_LEAVE : CHOICE_NONE;
}

static MenuChoice screen_key_changed(Menu *menu, Ui *ui) {
    ui_panel_begin(ui, &(UiPanelDef){.id = "key",
                                     .title = "This server's key has changed",
                                     .width = 560,
                                     .dims_scene = true});
    ui_text(ui, UI_ERROR, menu->failure.text);
    ui_text(ui, UI_PLAIN, "Whoever holds that key will get your password and your chat.");
    ui_footer(ui);
    ui_columns(ui, 2);
    ui_default_next(ui);
    row_back(menu, ui, "Back");
    MenuChoice choice = ui_button(ui, "Trust the new key") ? CHOICE_TRUST_KEY : CHOICE_NONE;
    ui_panel_end(ui);
    return choice;
}

MenuChoice screen_failure(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    if (menu->failure_reason == REASON_KEY_CHANGED) {
        return screen_key_changed(menu, ui);
    }
    bool asks_password = menu->failure_reason == REASON_WRONG_PASSWORD;
    const char *title = menu->password_was_wrong ? "Wrong password"
                        : asks_password          ? "Password needed"
                                                 : "Not connected";
    ui_panel_begin(
        ui, &(UiPanelDef){.id = "failure", .title = title, .width = 520, .dims_scene = true});
    ui_text(ui, UI_PLAIN, menu->failure.text);
    if (asks_password) {
        ui_default_next(ui);
    }
    bool retries = asks_password && row_password(ui, menu->password, NULL) == UI_FIELD_ACCEPTED;
    ui_footer(ui);
    ui_columns(ui, 2);
    row_back(menu, ui, "Back");
    if (!asks_password) {
        ui_default_next(ui);
    }
    retries |= ui_primary_button(ui, "Try again");
    ui_panel_end(ui);
    return retries ? CHOICE_RETRY : CHOICE_NONE;
}
