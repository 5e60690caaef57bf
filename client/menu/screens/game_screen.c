// The screen on which the host changes the mode, the maze and the rules of a running game. It gives
// the commands that could be typed in the chat.
#include "client/menu/screens/screens.h"

#include "client/menu/screens/shared_rows.h"
#include "common/world/rule_table.h"

// The rules that the host can change here. The console and the chat reach all the others.
#define RULE(member) #member, offsetof(SharedRules, member)
static const struct {
    const char *label, *key;
    size_t offset;
    int32_t scale; // The rule's value for each unit that is shown.
    UiRange range;
} host_rules[HOST_RULE_COUNT] = {
    {"Round length", RULE(round_ms), 1000, {0, 300, 30, .unit = " s"}},
    {"Rounds in a match", RULE(match_levels), 1, {0, 10, .step = 1}},
    {"Snowballs", RULE(snowballs), 1, {0, 5, .step = 1}},
    {"Tokens to carry", RULE(carry), 1, {0, 10, .step = 1}},
    {"Cells for each gift", RULE(cells_per_gift), 1, {0, 80, .step = 4}},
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
    menu_add_command(menu, "/set bot_skill %s", skill_titles[choices->skill]);
    if (choices->players != choices->first_players) {
        menu_add_command(menu, "/bots %d", choices->players);
    }
    menu_add_command(menu, "/unset rules");
    menu_add_command(menu, "/mode %s", mode_names[choices->mode]);
    SharedRules usual = rules_of_mode((Mode)choices->mode).shared;
    for (int i = 0; i < HOST_RULE_COUNT; i++) {
        if (choices->rules[i] != shown_value(&usual, i)) {
            menu_add_command(menu, "/set rules.%s %d", host_rules[i].key,
                             choices->rules[i] * host_rules[i].scale);
        }
    }
    if (choices->changes_maze) {
        menu_add_command(menu, "/maze %s",
                         choices->maze.text[0] != '\0' ? choices->maze.text : "\"\"");
    }
    menu_add_command(menu, "/restart");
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
        context->preferences->bot_skill = choices->skill;
        add_game_commands(menu);
    }
    ui_panel_end(ui);
    return menu->command_count > 0 ? CHOICE_COMMANDS : CHOICE_NONE;
}
