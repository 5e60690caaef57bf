// The screens from which a player steers a game: the list of players, and the host's choice of mode
// and rules. They give the same commands that could be typed in the chat, and the server judges
// them.
#include "client/menu/screens.h"

#include "client/menu/shared_rows.h"
#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/world/rule_table.h"

#include <stdio.h>
#include <string.h>

static void add_command(Menu *menu, const char *command, const char *argument) {
    snprintf(menu->commands[menu->command_count++], sizeof menu->commands[0], "/%s %s", command,
             argument);
}

static void add_number_command(Menu *menu, const char *command, int number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    add_command(menu, command, text);
}

static void row_page(Menu *menu, Ui *ui, int page_count) {
    int shown = int_min(menu->player_page + 1, int_max(page_count, 1));
    if (page_count > 1) {
        ui_slider_int(ui, "Page", &shown, (UiRange){1, (float)page_count, .step = 1});
    }
    menu->player_page = shown - 1;
}

static void rows_of_players(Menu *menu, Ui *ui, const View *view) {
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
            add_number_command(menu, buttons[i].command, menu->chosen_player);
        }
    }
    ui_footer(ui);
    ui_default_next(ui);
    row_back(menu, ui, "Back");
    ui_panel_end(ui);
    return menu->command_count > 0 ? CHOICE_COMMANDS : CHOICE_NONE;
}

// The rules that the host can change here. The console and the chat reach all the others.
static const struct {
    const char *label, *command;
    size_t offset;
    int32_t scale; // The rule's value for each unit that is shown.
    UiRange range;
} host_rules[HOST_RULE_COUNT] = {
    {"Round length",
     "set rules.round_ms",
     offsetof(SharedRules, round_ms),
     1000,
     {0, 300, 30, .unit = " s"}},
    {"Rounds in a match",
     "set rules.match_levels",
     offsetof(SharedRules, match_levels),
     1,
     {0, 10, .step = 1}},
    {"Snowballs", "set rules.snowballs", offsetof(SharedRules, snowballs), 1, {0, 5, .step = 1}},
    {"Tokens to carry", "set rules.carry", offsetof(SharedRules, carry), 1, {0, 10, .step = 1}},
    {"Cells for each gift",
     "set rules.cells_per_gift",
     offsetof(SharedRules, cells_per_gift),
     1,
     {0, 80, .step = 4}},
};

static int shown_value(const SharedRules *rules, int rule) {
    return *(const int32_t *)((const char *)rules + host_rules[rule].offset) /
           host_rules[rule].scale;
}

static void show_rules(GameChoices *choices, const SharedRules *rules) {
    for (int i = 0; i < HOST_RULE_COUNT; i++) {
        choices->rules[i] = shown_value(rules, i);
    }
}

void game_choices_reset(GameChoices *choices, const View *view, const Preferences *preferences) {
    *choices = (GameChoices){.mode = view->level->rules.mode, .skill = preferences->bot_skill};
    choices->players = choices->first_players = view->standings.player_count;
    show_rules(choices, &view->level->rules);
}

// A rule that was once set outlasts a change of mode, so those from an earlier time are unset
// first.
static void add_game_commands(Menu *menu) {
    const GameChoices *choices = &menu->game_choices;
    add_command(menu, "set bot_skill", skill_titles[choices->skill]);
    if (choices->players != choices->first_players) {
        add_number_command(menu, "bots", choices->players);
    }
    add_command(menu, "unset", "rules");
    add_command(menu, "mode", mode_names[choices->mode]);
    SharedRules usual = rules_of_mode((Mode)choices->mode).shared;
    for (int i = 0; i < HOST_RULE_COUNT; i++) {
        if (choices->rules[i] != shown_value(&usual, i)) {
            add_number_command(menu, host_rules[i].command,
                               choices->rules[i] * host_rules[i].scale);
        }
    }
    if (choices->changes_maze) {
        add_command(menu, "maze", choices->maze.text[0] != '\0' ? choices->maze.text : "\"\"");
    }
    add_command(menu, "restart", "");
}

MenuChoice screen_game(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    GameChoices *choices = &menu->game_choices;
    ui_panel_begin(
        ui,
        &(UiPanelDef){.id = "game", .title = "Change the game", .width = 520, .dims_scene = true});
    if (ui_choice(ui, "Mode", &choices->mode, mode_titles)) {
        SharedRules usual = rules_of_mode((Mode)choices->mode).shared;
        show_rules(choices, &usual);
    }
    row_maze(menu, context);
    for (int i = 0; i < HOST_RULE_COUNT; i++) {
        ui_slider_int(ui, host_rules[i].label, &choices->rules[i], host_rules[i].range);
    }
    ui_slider_int(ui, "Bots fill up to", &choices->players,
                  (UiRange){1, MAX_LOCAL_BOTS + 1, .step = 1});
    ui_choice(ui, "Their skill", &choices->skill, skill_titles);
    ui_footer(ui);
    ui_columns(ui, 2);
    row_back(menu, ui, "Back");
    if (ui_primary_button(ui, "Start afresh")) {
        add_game_commands(menu);
    }
    ui_panel_end(ui);
    return menu->command_count > 0 ? CHOICE_COMMANDS : CHOICE_NONE;
}
