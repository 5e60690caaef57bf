// The screen on which the player chooses the maze of a local or hosted game, before or during it.
#include "client/menu/screens/screens.h"

#include "client/menu/screens/maze_thumbnail.h"
#include "client/menu/screens/shared_rows.h"
#include "client/ui/text_layout.h"
#include "common/base/text.h"
#include "common/maze_files/maze_series.h"

#include <ctype.h>
#include <string.h>

#define LEAST_TILE_WIDTH 130.0F
#define TILE_HEIGHT 144.0F
#define LABEL_HEIGHT 28.0F

typedef struct {
    char text[sizeof((MazeEntry *)0)->name];
} MazeTitle;

// "old-keep" is shown as "Old keep", and a path by its last part.
static MazeTitle title_of(const char *source) {
    for (const char *slash; (slash = strpbrk(source, "/\\")) != NULL && slash[1] != '\0';) {
        source = slash + 1;
    }
    MazeTitle title;
    text_make_plain(title.text, sizeof title.text, source[0] != '\0' ? source : "Random");
    for (char *dash = title.text; (dash = strpbrk(dash, "-_")) != NULL;) {
        *dash = ' ';
    }
    title.text[0] = (char)toupper((unsigned char)title.text[0]);
    return title;
}

static bool is_for_running_game(const Menu *menu) {
    return menu_screen(menu) == SCREEN_GAME ||
           (menu->depth >= 2 && menu->stack[menu->depth - 2] == SCREEN_GAME);
}

// It is NULL while a running game is to keep its maze, which a client does not know by name.
static const char *chosen_maze(const Menu *menu, const MenuContext *context) {
    if (!is_for_running_game(menu)) {
        return context->preferences->maze.text;
    }
    return menu->game_choices.changes_maze ? menu->game_choices.maze.text : NULL;
}

static void choose_maze(Menu *menu, const MenuContext *context, const Path *source) {
    if (is_for_running_game(menu)) {
        menu->game_choices.changes_maze = true;
        menu->game_choices.maze = *source;
    } else {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): chosen_maze's NULL is not this one.
        context->preferences->maze = *source;
    }
    menu_back(menu);
}

void row_maze(Menu *menu, const MenuContext *context) {
    const char *chosen = chosen_maze(menu, context);
    if (ui_item(context->ui, "Maze", chosen != NULL ? title_of(chosen).text : "As it is")) {
        menu_open(menu, SCREEN_MAZES);
    }
}

static void draw_picture(Canvas *canvas, Rect box, const MazeGallery *gallery, int place) {
    const MazeEntry *entry = maze_gallery_entry(gallery, place);
    const GalleryPicture *picture = &gallery->pictures[place];
    canvas_rounded(canvas, box, 8, COLOUR_NIGHT);
    if (entry == NULL) {
        icon_draw(canvas, ICON_QUESTION, rect_centre(box), (IconStyle){56, .colour = COLOUR_MIST});
    } else if (picture->problem.text[0] != '\0') {
        icon_draw(canvas, ICON_WARNING, rect_centre(box), (IconStyle){56, .colour = COLOUR_EMBER});
    } else if (picture->blueprint.maze.sides != NULL) {
        maze_thumbnail_draw(canvas, rect_inset(box, 5, 5), &picture->blueprint.maze);
    }
}

static void draw_label(Canvas *canvas, Rect box, const MazeEntry *entry, Colour colour) {
    TextStyle style = {15, colour, .bold = true};
    MazeTitle title = title_of(entry != NULL ? entry->name : "");
    text_print(canvas, rect_inset(box, 6, 0), style, "%s%s", title.text,
               entry != NULL && entry->is_folder ? ", in turn" : "");
}

// Returns whether the player has pressed it.
static bool tile(Ui *ui, const MazeGallery *gallery, int place, const char *chosen) {
    const MazeEntry *entry = maze_gallery_entry(gallery, place);
    bool is_chosen =
        chosen != NULL && text_equal_any_case(entry != NULL ? entry->name : RANDOM_MAZES,
                                              chosen[0] != '\0' ? chosen : RANDOM_MAZES);
    if (is_chosen) {
        ui_default_next(ui);
    }
    UiArea area = ui_area(ui, TILE_HEIGHT);
    Canvas *canvas = ui_canvas(ui);
    canvas_rounded(canvas, area.rect, 12, area.focused ? COLOUR_AMBER : COLOUR_CONTROL);
    Rect label = rect_inset(area.rect, 4, 4);
    draw_picture(canvas, rect_cut_top(&label, label.height - LABEL_HEIGHT), gallery, place);
    Colour unfocused = is_chosen ? COLOUR_AMBER : COLOUR_SNOW;
    draw_label(canvas, label, entry, area.focused ? COLOUR_NIGHT : unfocused);
    return area.chosen;
}

// Returns whether the player has pressed a tile, and then writes its maze's name.
static bool rows_of_tiles(Ui *ui, const MazeGallery *gallery, const char *chosen, Path *out) {
    int columns = ui_next_width(ui) >= 4 * LEAST_TILE_WIDTH ? 4 : 2;
    int count = maze_gallery_place_count(gallery);
    bool is_pressed = false;
    for (int place = 0; place < count || place % columns != 0; place++) {
        if (place % columns == 0) {
            ui_columns(ui, columns);
        }
        if (place >= count) {
            ui_reserve(ui, 0);
        } else if (tile(ui, gallery, place, chosen)) {
            const MazeEntry *entry = maze_gallery_entry(gallery, place);
            text_copy(out->text, sizeof out->text, entry != NULL ? entry->name : "");
            is_pressed = true;
        }
    }
    return is_pressed;
}

static void row_page(Ui *ui, MazeGallery *gallery) {
    int pages = maze_gallery_page_count(gallery);
    int shown = gallery->page + 1;
    if (pages > 1 && ui_slider_int(ui, "Page", &shown, (UiRange){1, (float)pages, .step = 1})) {
        maze_gallery_turn_to(gallery, shown - 1);
    }
}

// Returns whether the player has entered a path, and then writes it without the double quotes that
// a file manager's "Copy as path" adds.
static bool row_path(Ui *ui, MazeGallery *gallery, Path *out) {
    Path *typed = &gallery->typed_path;
    UiFieldResult result = ui_field(ui, &(UiField){.label = "File or folder",
                                                   .placeholder = "Type or paste a path",
                                                   .text = typed->text,
                                                   .capacity = sizeof typed->text});
    if (result != UI_FIELD_ACCEPTED || typed->text[0] == '\0') {
        return false;
    }
    text_make_plain(out->text, sizeof out->text, typed->text + (typed->text[0] == '"'));
    size_t length = strlen(out->text);
    if (typed->text[0] == '"' && length > 0 && out->text[length - 1] == '"') {
        out->text[length - 1] = '\0';
    }
    return true;
}

static void row_advice(Ui *ui, const MazeGallery *gallery) {
    Path own;
    Problem advice;
    if (maze_library_folder(gallery->data_folder.text, &own, &advice)) {
        problem_set(&advice, "Text and PNG mazes that you save in %s are listed here.", own.text);
        ui_text(ui, UI_MUTED, advice.text);
    }
}

static bool can_be_played(MazeGallery *gallery, const Path *source) {
    MazeSeries series;
    bool loads =
        maze_series_load(source->text, gallery->data_folder.text, &series, &gallery->refusal);
    maze_series_destroy(&series);
    return loads;
}

MenuChoice screen_mazes(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    const char *chosen = chosen_maze(menu, context);
    if (menu->gallery == NULL) {
        menu->gallery = maze_gallery_open(chosen != NULL ? chosen : "");
    }
    MazeGallery *gallery = menu->gallery;
    maze_gallery_update(gallery, ui_time(ui));
    ui_panel_begin(
        ui,
        &(UiPanelDef){.id = "mazes", .title = "Choose a maze", .width = 760, .dims_scene = true});
    row_page(ui, gallery);
    Path source;
    bool has_source = rows_of_tiles(ui, gallery, chosen, &source);
    has_source |= !menu->is_in_page && row_path(ui, gallery, &source);
    if (gallery->refusal.text[0] != '\0') {
        ui_text(ui, UI_ERROR, gallery->refusal.text);
    } else if (!menu->is_in_page) {
        row_advice(ui, gallery);
    }
    ui_footer(ui);
    ui_columns(ui, 1 + menu->is_in_page);
    bool goes_back = ui_button(ui, "Back") || ui_back(ui);
    menu->wants_maze_file |= menu->is_in_page && ui_button(ui, "Add a text or PNG file");
    ui_panel_end(ui);
    if (has_source && can_be_played(gallery, &source)) {
        choose_maze(menu, context, &source);
    } else if (goes_back) {
        menu_back(menu);
    }
    return CHOICE_NONE;
}
