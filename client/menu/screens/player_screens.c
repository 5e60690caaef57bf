// The list of players, and the screen for one of them. Its buttons give the commands that could be
// typed in the chat, and the server judges them.
#include "client/menu/screens/screens.h"

#include "client/menu/screens/shared_rows.h"
#include "common/base/integer.h"
#include "common/base/memory.h"

#include <string.h>

static void row_page(Menu *menu, Ui *ui, int page_count) {
    int shown = int_min(menu->player_page + 1, int_max(page_count, 1));
    if (page_count > 1) {
        ui_slider_int(ui, "Page", &shown, (UiRange){1, (float)page_count, .step = 1});
    }
    menu->player_page = shown - 1;
}

static void rows_of_players(Menu *menu, Ui *ui, const View *view) {
    // The list comes a moment after the screen has opened with nothing but its way back.
    bool has_list = view->players.row_count > 0;
    if (has_list && !menu->had_player_list) {
        ui_focus_next(ui);
    }
    menu->had_player_list = has_list;
    for (int i = 0; i < view->players.row_count; i++) {
        const Profile *profile = &view->player_profiles[i];
        PlayerId id = view->players.ids[i];
        if (id != view->own_id && ui_item(ui, profile->name, profile->is_bot ? "bot" : "")) {
            menu->chosen_player = id;
            menu->chosen_profile = *profile;
            menu_open(menu, SCREEN_PLAYER);
        }
    }
    if (view->standings.player_count < 2) {
        ui_text(ui, UI_MUTED, "Nobody else is here.");
    }
}

MenuChoice screen_players(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    const View *view = context->view;
    bool has_pages = view != NULL && view->players.page_count > 1;
    ui_panel_begin(
        ui,
        &(UiPanelDef){.id = "players", .title = "Players", .fills = has_pages, .dims_scene = true});
    if (view != NULL) {
        row_page(menu, ui, view->players.page_count);
        rows_of_players(menu, ui, view);
    }
    ui_footer(ui);
    row_back(menu, ui, "Back");
    ui_panel_end(ui);
    return CHOICE_NONE;
}

// An id passes to the next player who joins, so the name must still be the one that was chosen.
static bool chosen_player_is_here(const Menu *menu, const View *view) {
    for (int i = 0; view != NULL && i < view->players.row_count; i++) {
        if (view->players.ids[i] == menu->chosen_player) {
            return strcmp(view->player_profiles[i].name, menu->chosen_profile.name) == 0;
        }
    }
    return false;
}

MenuChoice screen_player(Menu *menu, const MenuContext *context) {
    static const struct {
        const char *label, *command;
        Privilege needs;
    } buttons[] = {
        {"Kick", "kick", PRIVILEGE_MODERATOR},
        {"Mute for everyone", "mute", PRIVILEGE_MODERATOR},
        {"Let them speak again", "unmute", PRIVILEGE_MODERATOR},
        {"Ban", "ban", PRIVILEGE_ADMIN},
        {"Hide their chat from me", "ignore", PRIVILEGE_PLAYER},
        {"Show their chat again", "unignore", PRIVILEGE_PLAYER},
        {"Vote to kick", "votekick", PRIVILEGE_PLAYER},
    };
    Ui *ui = context->ui;
    ui_panel_begin(
        ui, &(UiPanelDef){.id = "player", .title = menu->chosen_profile.name, .dims_scene = true});
    bool is_here = chosen_player_is_here(menu, context->view);
    if (!is_here) {
        ui_text(ui, UI_MUTED, "This player is no longer in the list.");
    }
    for (size_t i = 0; is_here && i < COUNT_OF(buttons); i++) {
        if ((int32_t)buttons[i].needs <= context->view->players.own_privilege &&
            ui_button(ui, buttons[i].label)) {
            menu_add_command(menu, "/%s %d", buttons[i].command, menu->chosen_player);
        }
    }
    ui_footer(ui);
    ui_default_next(ui);
    row_back(menu, ui, "Back");
    ui_panel_end(ui);
    return menu->command_count > 0 ? CHOICE_COMMANDS : CHOICE_NONE;
}
