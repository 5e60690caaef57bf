// The Help screen: how to play, and the controls as they are bound now.
#include "client/menu/screens.h"

#include "common/base/memory.h"

static const struct {
    const char *heading, *text;
} lessons[] = {
    {"Collect every token", "Then everyone moves on to a larger maze. The minimap shows the tokens "
                            "near you, and an arrow leads to the rest."},
    {"Hug the wall", "A snowman glides down the middle of the corridor. Press against a wall and "
                     "he passes you by."},
    {"Sprint with care", "Snowmen hear a sprint and speed up. In Arena an angry one hunts you, and "
                         "leans in to catch you even at the wall."},
    {"Look after each other",
     "In Arena a caught player is frozen: touch them to thaw them, and roll a marble at a snowman "
     "to stun him. In Classic they are out until the next level. If everyone is caught, it is back "
     "to level 1."},
};

static void rows_of_lessons(Ui *ui) {
    for (size_t i = 0; i < COUNT_OF(lessons); i++) {
        ui_heading(ui, lessons[i].heading);
        ui_text(ui, UI_PLAIN, lessons[i].text);
    }
}

static void rows_of_actions(const MenuContext *context, Action first, Action end) {
    for (Action action = first; action < end; action++) {
        if ((action - first) % 2 == 0) {
            ui_columns(context->ui, action + 1 < end ? 2 : 1);
        }
        KeyName label = binding_label(&context->preferences->bindings.of[action],
                                      context->devices->prefers_pad);
        ui_key_value(context->ui, action_title(action),
                     label.text[0] != '\0' ? label.text : "none");
    }
}

Choice screen_help(Menu *menu, const MenuContext *context) {
    static const char *const tabs[] = {"How to play", "Keys", "More keys", NULL};
    Ui *ui = context->ui;
    ui_panel_begin(ui, &(UiPanelDef){.id = "help", .title = "Help", .width = 740, .fills = true});
    ui_tabs(ui, &menu->help_tab, tabs);
    if (menu->help_tab == 0) {
        rows_of_lessons(ui);
    } else if (menu->help_tab == 1) {
        rows_of_actions(context, 0, ACTION_QUIT + 1);
    } else {
        rows_of_actions(context, ACTION_QUIT + 1, ACTION_COUNT);
    }
    ui_footer(ui);
    row_back(menu, ui, "Back");
    ui_panel_end(ui);
    return CHOICE_NONE;
}
