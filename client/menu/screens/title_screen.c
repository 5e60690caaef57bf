// The title screen: the logo and the player's bests over the scene, and under them a card that
// starts each mode.
#include "client/menu/screens/screens.h"

#include "client/menu/pictures/pictures.h"
#include "client/menu/screens/cards.h"
#include "client/menu/screens/shared_rows.h"
#include "client/progress/medal_look.h"
#include "client/ui/text_layout.h"
#include "common/base/memory.h"

#include <stdio.h>

#define LEAST_HEADER 150.0F
#define BUTTON_ROW 50.0F
#define BESTS_HEIGHT 34.0F

// A card with no title of its own takes the mode's.
static const struct {
    Mode mode;
    bool is_daily;
    Card card;
} mode_cards[] = {
    {MODE_PARTY, .card = {picture_party, .text = "Bank tokens, and snowball rivals."}},
    {MODE_HUNT, .card = {picture_hunt, .text = "One of you is the snowman. Run!"}},
    {MODE_EXPEDITION, .card = {picture_expedition, .text = "Three lives and a blank map."}},
    {MODE_EXPEDITION, true, {picture_daily, "Daily maze", "Today’s is the same for everyone."}},
    {MODE_ARENA, .card = {picture_arena, .text = "Take every token, and thaw friends."}},
    {MODE_CLASSIC, .card = {picture_classic, .text = "One snowman, and only one life."}},
    {MODE_CRAWL, .card = {picture_crawl, .text = "A quiet dungeon full of chests."}},
    {MODE_SANDBOX, .card = {picture_sandbox, .text = "A beach, a buggy and free flight."}},
};

enum { CARD_COUNT = COUNT_OF(mode_cards) };

typedef struct {
    int card_columns, button_columns;
} Grid;

static Grid grid_for(Rect screen) {
    if (screen.width >= 1000) {
        return (Grid){CARD_COUNT, 6};
    }
    return (Grid){screen.width >= 640 ? CARD_COUNT / 2 : 2, 3};
}

// The pictures are as tall as they can be while they leave room for the logo.
static CardStyle fit_cards(const Canvas *canvas, Grid grid, float width, float *height) {
    CardStyle style = {.text_size = width < 140 ? 13 : 14};
    float words = 0;
    for (int i = 0; i < CARD_COUNT; i++) {
        words = fmaxf(words, card_height(canvas, &mode_cards[i].card, style, width));
    }
    float buttons = grid.button_columns == 6 ? BUTTON_ROW : 2 * BUTTON_ROW;
    float room = canvas_bounds(canvas).height - LEAST_HEADER - buttons;
    float share = room * (float)grid.card_columns / CARD_COUNT - words - 12;
    style.picture_height = floorf(fmaxf(fminf(fminf(share, 0.72F * width), 112), 0.3F * width));
    *height = words + style.picture_height;
    return style;
}

static void draw_play_badge(Canvas *canvas, Rect card) {
    Rect badge = {card.x + card.width - 72, card.y + 8, 64, 24};
    canvas_rounded(canvas, badge, 12, colour_fade(COLOUR_NIGHT, 0.85F));
    icon_draw(canvas, ICON_PLAY, (Vec2){badge.x + 14, badge.y + 12},
              (IconStyle){.size = 12, .colour = COLOUR_AMBER});
    rect_cut_left(&badge, 24);
    text_draw(canvas, badge, (TextStyle){14, COLOUR_SNOW, .bold = true}, "Play");
}

static MenuChoice rows_of_cards(Ui *ui, Preferences *preferences, Grid grid) {
    Canvas *canvas = ui_canvas(ui);
    MenuChoice choice = CHOICE_NONE;
    float height = 0;
    ui_columns(ui, grid.card_columns);
    CardStyle style = fit_cards(canvas, grid, ui_next_width(ui), &height);
    for (int i = 0; i < CARD_COUNT; i++) {
        ui_columns(ui, grid.card_columns);
        if (mode_cards[i].mode == preferences->mode && !mode_cards[i].is_daily) {
            ui_default_next(ui);
        }
        UiArea area = ui_area(ui, height);
        Card card = mode_cards[i].card;
        card.title = card.title != NULL ? card.title : mode_titles[mode_cards[i].mode];
        style.focused = area.focused;
        style.time = area.focused ? ui_time(ui) : 0;
        card_draw(canvas, &card, style, area.rect);
        if (area.focused) {
            draw_play_badge(canvas, area.rect);
        }
        if (area.chosen && mode_cards[i].is_daily) {
            choice = CHOICE_DAILY;
        } else if (area.chosen) {
            preferences->mode = mode_cards[i].mode;
            choice = CHOICE_PLAY;
        }
    }
    return choice;
}

static void link_with_icon(Menu *menu, Ui *ui, Icon icon, const char *label, Screen screen) {
    if (ui_icon_button(ui, icon, label)) {
        menu_open(menu, screen);
    }
}

static MenuChoice rows_of_links(Menu *menu, Ui *ui, Grid grid) {
    MenuChoice choice = CHOICE_NONE;
    bool has_server = menu->server.host[0] != '\0';
    int first_three = !menu->is_in_page ? 3 : 1 + has_server;
    ui_columns(ui, grid.button_columns == 6 ? first_three + 3 : first_three);
    if (!menu->is_in_page) {
        link_with_icon(menu, ui, ICON_CROWN, "Host a game", SCREEN_HOST);
        link_with_icon(menu, ui, ICON_PERSON, "Join a game", SCREEN_JOIN);
    } else if (has_server && ui_icon_button(ui, ICON_PERSON, "Join the others")) {
        choice = CHOICE_JOIN;
    }
    link_with_icon(menu, ui, ICON_BOT, "Bots and maze", SCREEN_SETUP);
    if (grid.button_columns == 3) {
        ui_columns(ui, 3);
    }
    link_with_icon(menu, ui, ICON_GEAR, "Settings", SCREEN_SETTINGS);
    link_with_icon(menu, ui, ICON_QUESTION, "Help", SCREEN_HELP);
    return ui_icon_button(ui, ICON_CROSS, "Quit") ? CHOICE_QUIT : choice;
}

static void draw_bests(const MenuContext *context, Vec2 centre) {
    const PersonalBests *bests = context->bests;
    struct {
        Icon icon;
        Colour colour;
        const char *label;
        int number;
    } figures[] = {
        {ICON_DOOR, COLOUR_PINE, "Best depth ", bests->depth},
        {ICON_MEDAL, medal_colour(MEDAL_GOLD), "", medals_count(&bests->medals, MEDAL_GOLD)},
        {ICON_MEDAL, medal_colour(MEDAL_SILVER), "", medals_count(&bests->medals, MEDAL_SILVER)},
        {ICON_MEDAL, medal_colour(MEDAL_BRONZE), "", medals_count(&bests->medals, MEDAL_BRONZE)},
        {ICON_FLAKE, COLOUR_ICE, "Daily ", personal_bests_daily(bests, context->today)},
    };
    Canvas *canvas = ui_canvas(context->ui);
    TextStyle style = {15, COLOUR_SNOW, .bold = true};
    char texts[COUNT_OF(figures)][32];
    float width = 14;
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        snprintf(texts[i], sizeof texts[i], "%s%d", figures[i].label, figures[i].number);
        width += 24 + text_width(canvas, style, texts[i]) + 16;
    }
    Rect row = rect_around(centre, width, BESTS_HEIGHT);
    canvas_rounded(canvas, row, BESTS_HEIGHT / 2, colour_fade(COLOUR_NIGHT, 0.8F));
    rect_cut_left(&row, 12);
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        icon_draw(canvas, figures[i].icon, rect_centre(rect_cut_left(&row, 24)),
                  (IconStyle){.size = 18, .colour = figures[i].colour});
        rect_cut_left(&row, text_draw(canvas, rect_inset(row, 1, 0), style, texts[i]) + 16);
    }
}

// Where there is room, it keeps to the left and the top, and leaves the rest to the scene.
static void draw_header(const MenuContext *context, Rect room) {
    Canvas *canvas = ui_canvas(context->ui);
    room = rect_inset(room, 0, 6);
    float height = fminf(room.height - BESTS_HEIGHT, 170);
    float width = fminf(room.width, fmaxf(3.9F * height, 420));
    bool has_side = room.width > 1.5F * width;
    Rect logo = {room.x + (has_side ? 20 : (room.width - width) / 2),
                 room.y + fminf((room.height - BESTS_HEIGHT - height) / 2, 36), width, height};
    if (height > 20) {
        logo_draw(canvas, logo);
        draw_bests(context, (Vec2){rect_centre(logo).x, logo.y + height + BESTS_HEIGHT / 2});
    }
}

// Darkens the foot of the scene, so that the cards stand out from it.
static void shade_scene(Canvas *canvas) {
    Rect screen = canvas_bounds(canvas);
    Shape shade[] = {GRADIENT(35, 100, colour_fade(COLOUR_NIGHT, 0), COLOUR_NIGHT), {0}};
    picture_draw(canvas, screen, shade, 0);
}

MenuChoice screen_title(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    Grid grid = grid_for(canvas_bounds(ui_canvas(ui)));
    shade_scene(ui_canvas(ui));
    ui_panel_begin(
        ui, &(UiPanelDef){.id = "title", .width = 1400, .place = UI_PLACE_BOTTOM, .bare = true});
    MenuChoice card = rows_of_cards(ui, context->preferences, grid);
    MenuChoice link = rows_of_links(menu, ui, grid);
    if (context->bests_problem[0] != '\0') {
        ui_text(ui, UI_ERROR, context->bests_problem);
    }
    int unmapped = joysticks_find_unmapped(&context->devices->joysticks);
    if (unmapped >= 0) {
        ui_text(ui, UI_ACCENT, "This gamepad works once it is set up:");
        row_gamepad(menu, context, unmapped);
    }
    if (ui_back(ui)) {
        menu_open(menu, SCREEN_QUIT);
    }
    Rect panel = ui_panel_end(ui);
    draw_header(context, (Rect){panel.x, 0, panel.width, panel.y});
    return card != CHOICE_NONE ? card : link;
}
