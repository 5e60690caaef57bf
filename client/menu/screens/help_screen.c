// The Help screen: how to play, and the controls as they are bound now.
#include "client/menu/screens/screens.h"

#include "client/menu/pictures/pictures.h"
#include "client/menu/screens/cards.h"
#include "client/menu/screens/shared_rows.h"
#include "client/ui/text_layout.h"
#include "common/base/integer.h"
#include "common/base/memory.h"

static const Card tips[] = {
    {picture_wall_hugging, "Hug the wall",
     "A snowman keeps to the middle of the corridor. Press against a wall, and he passes you by."},
    {picture_sprinting, "Sprint with care",
     "He hears it and speeds up. Angry, he leans in to catch you even at the wall."},
    {picture_throwing, "Throw snowballs",
     "A hit spills a rival’s tokens, or stuns a snowman. Creep to scoop another."},
    {picture_arena, "Thaw your friends", "Touch a frozen friend, and they are free at once."},
    {picture_fence, "Jump fences", "You can, and a snowman cannot."},
    {picture_ice, "Mind your step", "Ice slides. Deep snow slows you, and shows where you went."},
    {picture_tunnel, "Take a tunnel", "It comes out at the other mouth of its colour."},
    {picture_lever, "Pull levers",
     "The red doors open as the blue ones shut, and the other way round."},
};

static const Card modes[] = {
    {picture_party, "Party",
     "Carry tokens and the comet to a bonfire. A larger load pays more, but it jingles."},
    {picture_hunt, "Hunt",
     "One player is the snowman, and sees only noises and footprints. The caught join him."},
    {picture_expedition, "Expedition",
     "Take every token, then find the way out. Beat the par time for a medal."},
    {picture_daily, "Daily maze", "An expedition that is new each day, and the same for everyone."},
    {picture_arena, "Arena",
     "Collect every token together. A marble stuns a snowman. If all are caught, you start again."},
    {picture_classic, "Classic", "One snowman and one life. Every level is a larger maze."},
    {picture_crawl, "Crawl", "Open every chest in the dungeon. Nobody is after you."},
    {picture_sandbox, "Sandbox", "Drive, fly and kick balls about, with nothing to lose."},
};

static void rows_of_cards(Ui *ui, const Card *cards, int count) {
    Canvas *canvas = ui_canvas(ui);
    int columns = int_clamp((int)(ui_next_width(ui) / 230), 1, 4);
    for (int first = 0; first < count; first += columns) {
        int end = int_min(first + columns, count);
        ui_columns(ui, columns);
        float width = ui_next_width(ui);
        CardStyle style = {floorf(fminf(width / 2, 150)), 14, .time = ui_time(ui)};
        float height = 0;
        for (int i = first; i < end; i++) {
            height = fmaxf(height, card_height(canvas, &cards[i], style, width));
        }
        for (int i = first; i < end; i++) {
            card_draw(canvas, &cards[i], style, ui_reserve(ui, height));
        }
    }
}

// The key stands left of its title. On the right it would seem to belong to the next column.
static void row_action(Ui *ui, const char *key, const char *title) {
    const float cap_size = 13;
    Canvas *canvas = ui_canvas(ui);
    Rect row = ui_reserve(ui, 22);
    Rect caps = rect_cut_left(&row, 100);
    if (key[0] != '\0') {
        keycap_draw(canvas, rect_cut_right(&caps, keycap_width(canvas, cap_size, key)), cap_size,
                    key, 1);
    }
    text_draw(canvas, rect_inset(row, 10, 0), (TextStyle){.size = 15, .colour = COLOUR_SNOW},
              title);
}

// The mouse and the sticks cannot be rebound, so they are not among the actions.
static void row_of_sticks_or_mouse(const MenuContext *context) {
    bool on_pad = context->devices->prefers_pad;
    ui_columns(context->ui, 2);
    row_action(context->ui, on_pad ? "Right stick" : "Mouse", "Look around");
    row_action(context->ui, on_pad ? "Left stick" : "", on_pad ? "Walk" : "");
}

static void rows_of_actions(const MenuContext *context, Action first, Action end) {
    for (Action action = first; action < end; action++) {
        if ((action - first) % 2 == 0) {
            ui_columns(context->ui, 2);
        }
        KeyName label = binding_label(&context->preferences->bindings.of[action], context->devices);
        row_action(context->ui, label.text, action_title(action));
    }
}

MenuChoice screen_help(Menu *menu, const MenuContext *context) {
    static const char *const tabs[] = {"How to play", "Modes", "Keys", "More keys", NULL};
    Ui *ui = context->ui;
    ui_panel_begin(ui, &(UiPanelDef){.id = "help", .title = "Help", .width = 1080, .fills = true});
    ui_tabs(ui, &menu->help_tab, tabs);
    if (menu->help_tab == 0) {
        rows_of_cards(ui, tips, COUNT_OF(tips));
    } else if (menu->help_tab == 1) {
        rows_of_cards(ui, modes, COUNT_OF(modes));
    } else if (menu->help_tab == 2) {
        row_of_sticks_or_mouse(context);
        rows_of_actions(context, 0, ACTION_QUIT + 1);
    } else {
        rows_of_actions(context, ACTION_QUIT + 1, ACTION_COUNT);
    }
    ui_footer(ui);
    row_back(menu, ui, "Back");
    ui_panel_end(ui);
    return CHOICE_NONE;
}
