// The screens that open over a game: the pause menu, the leaderboard and the questions on leaving.
#include "client/menu/screens/screens.h"

#include "client/menu/screens/shared_rows.h"
#include "client/ui/text/direction.h"
#include "client/view/proximity.h"

#include <stdio.h>

// The places that the player can go to from where they are.
static MenuChoice rows_of_places(Ui *ui, const View *view) {
    MenuChoice choice = CHOICE_NONE;
    bool is_away = view->status == STATUS_ASHORE || view->status == STATUS_WATCHING;
    if (is_away && ui_button(ui, "Play in the maze")) {
        choice = CHOICE_MAZE;
    }
    bool is_cornered = proximity_is_cornered(view);
    PlayerState state = view_player_state(view);
    if (view->status != STATUS_ASHORE && view->status != STATUS_OUT) {
        if (!player_state_may_leave(state, is_cornered, false)) {
            ui_disable_next(ui);
        }
        const char *label = is_cornered ? "Too near a snowman to leave" : "Go to the shore";
        choice = ui_button(ui, label) ? CHOICE_SHORE : choice;
    }
    if (!player_state_may_leave(state, is_cornered, true) || view->standings.player_count < 2) {
        ui_disable_next(ui);
    }
    bool is_watching = view->status == STATUS_WATCHING;
    return ui_button(ui, is_watching ? "Watch the next player" : "Watch the others") ? CHOICE_WATCH
                                                                                     : choice;
}

// These repeat what the key for using things does, for those who look in the menu first.
static MenuChoice rows_of_evening(Menu *menu, Ui *ui, const View *view) {
    const Evening *evening = &view->evening;
    if (view->phase == PHASE_LOBBY && !evening->own_ready && ui_button(ui, "I am ready")) {
        return CHOICE_READY;
    }
    MenuChoice choice = CHOICE_NONE;
    for (int i = 0; view->phase == PHASE_PODIUM && i < evening->option_count; i++) {
        const char *title = mode_titles[evening->options[i].mode];
        if (ui_item(ui, "Vote for", title != NULL ? title : "another mode")) {
            menu->vote = i + 1;
            choice = CHOICE_VOTE;
        }
    }
    return choice;
}

static MenuChoice rows_of_live_game(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    MenuChoice evening = rows_of_evening(menu, ui, context->view);
    MenuChoice choice = rows_of_places(ui, context->view);
    ui_columns(ui, 2);
    if (ui_button(ui, "Leaderboard")) {
        menu_open(menu, SCREEN_LEADERBOARD);
        choice = CHOICE_RECORDS;
    }
    row_link(menu, ui, "Players", SCREEN_PLAYERS);
    if (context->is_local && ui_button(ui, "Change the game")) {
        game_choices_reset(&menu->game_choices, context->view, context->preferences);
        menu_open(menu, SCREEN_GAME);
    }
    return evening != CHOICE_NONE ? evening : choice;
}

static MenuChoice rows_of_host(Menu *menu, Ui *ui, const Invitation *invitation) {
    row_link(menu, ui, "End the game for everyone", SCREEN_END_GAME);
    ui_heading(ui, "Who can join");
    rows_of_invitation(ui, invitation);
    bool has_link = invitation->link.text[0] != '\0';
    ui_columns(ui, 1 + has_link);
    MenuChoice choice = row_copy_invite(ui, invitation) ? CHOICE_COPY_INVITE : CHOICE_NONE;
    return has_link && ui_button(ui, invitation->link_was_copied ? "Link copied" : "Copy link")
               ? CHOICE_COPY_LINK
               : choice;
}

// Only the server knows whether it will pause, so the title stays blank until it could have said.
const char *pause_title(const MenuContext *context) {
    if (context->view == NULL || context->is_replay || context->view->paused) {
        return "Paused";
    }
    return context->awaits_pause ? " " : "The game goes on";
}

MenuChoice screen_pause(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    const View *view = context->view;
    bool is_live = view != NULL && !context->is_replay;
    MenuChoice choice = CHOICE_NONE;
    ui_panel_begin(
        ui, &(UiPanelDef){
                .id = "pause", .title = pause_title(context), .width = 380, .dims_scene = true});
    if (context->invitation != NULL) {
        ui_qr_code(ui, "Browsers join at", context->invitation->nearby_link.text);
    }
    ui_default_next(ui);
    if (ui_primary_button(ui, "Resume") || ui_back(ui)) {
        menu_close(menu);
    }
    if (is_live) {
        choice = rows_of_live_game(menu, context);
    }
    row_link(menu, ui, "Settings", SCREEN_SETTINGS);
    row_link(menu, ui, "Help", SCREEN_HELP);
    if (context->invitation != NULL) {
        MenuChoice copy = rows_of_host(menu, ui, context->invitation);
        choice = copy != CHOICE_NONE ? copy : choice;
    } else if (ui_button(ui, "Leave to the main menu")) {
        choice = CHOICE_LEAVE;
    }
    ui_panel_end(ui);
    return choice;
}

static void rows_of_records(Ui *ui, const Leaderboard *leaderboard) {
    for (int i = 0; i < leaderboard->row_count; i++) {
        const LeaderboardRow *row = &leaderboard->rows[i];
        char name[NAME_CAPACITY + 16];
        char feat[64];
        int tenths = row->time_ms / 100;
        snprintf(name, sizeof name, "%d. %s", i + 1, isolate(row->name).text);
        snprintf(feat, sizeof feat, "level %d in %d:%02d.%d", row->level, tenths / 600,
                 tenths / 10 % 60, tenths % 10);
        ui_value(ui, name, feat);
    }
    if (leaderboard->row_count == 0) {
        ui_text(ui, UI_MUTED,
                "No records yet. Clear a level to set one; games with cheats do not count.");
    }
}

MenuChoice screen_leaderboard(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    ui_panel_begin(
        ui, &(UiPanelDef){
                .id = "leaderboard", .title = "Leaderboard", .width = 520, .dims_scene = true});
    if (context->view != NULL) {
        ui_heading(ui, mode_titles[context->view->level->rules.mode]);
        rows_of_records(ui, &context->view->leaderboard);
    }
    ui_footer(ui);
    row_back(menu, ui, "Back");
    ui_panel_end(ui);
    return CHOICE_NONE;
}

// A slip of the host's would end everybody's game, so for the host the focus starts on staying.
static bool confirms_leaving(Menu *menu, const MenuContext *context, const char *title,
                             const char *label) {
    Ui *ui = context->ui;
    bool is_host = context->invitation != NULL;
    ui_panel_begin(ui, &(UiPanelDef){.id = title, .title = title, .dims_scene = true});
    if (is_host) {
        ui_text(ui, UI_PLAIN, "You are the host, so the game will end for everyone.");
    }
    ui_columns(ui, 2);
    if (is_host) {
        ui_default_next(ui);
    }
    row_back(menu, ui, "Stay");
    if (!is_host) {
        ui_default_next(ui);
    }
    bool confirms = ui_primary_button(ui, label);
    ui_panel_end(ui);
    return confirms;
}

MenuChoice screen_end_game(Menu *menu, const MenuContext *context) {
    return confirms_leaving(menu, context, "End the game?", "End it") ? CHOICE_LEAVE : CHOICE_NONE;
}

MenuChoice screen_quit(Menu *menu, const MenuContext *context) {
    return confirms_leaving(menu, context, "Quit Snowmaze?", "Quit") ? CHOICE_QUIT : CHOICE_NONE;
}
