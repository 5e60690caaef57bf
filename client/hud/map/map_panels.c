// The minimap in its corner, and the large map with its legend.
#include "client/hud/map/map_layers.h"

// With more cells across than this the map would be unreadable, so a larger maze scrolls.
enum { LARGE_MAP_CELLS = 40 };

#define LEGEND_WIDTH 168.0F

void minimap_draw(const HudFrame *frame) {
    Rect plate = {frame->screen.width - HUD_MARGIN - MINIMAP_SIZE, frame->screen.y + HUD_MARGIN,
                  MINIMAP_SIZE, MINIMAP_SIZE};
    plate_draw(frame->canvas, plate, 1.2F);
    MapArea area = map_area_of_minimap(&frame->view->level->maze, frame->view->subject.position);
    map_draw(frame, rect_inset(plate, 7, 7), area, false);
}

// A row for which the column has no room is left out.
static void draw_legend_row(Canvas *canvas, Rect *column, Icon icon, Colour colour,
                            const char *meaning) {
    Rect row = rect_cut_top(column, 23);
    if (column->height < 0) {
        return;
    }
    lead_with_icon(canvas, &row, icon, 18, colour);
    text_draw(canvas, row, (TextStyle){.size = 15, .colour = COLOUR_SNOW}, meaning);
}

static bool has_in_view(const View *view, EntityKind kind) {
    for (int i = 0; i < view->entity_count; i++) {
        if (view->entities[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static bool needs_legend_row(const View *view, EntityKind kind) {
    const Level *level = view->level;
    if (entity_is_snowman(kind) && level->rules.unexplored_map) {
        return false;
    }
    return kind == ENTITY_SNOWMAN   ? level->rules.catching != CAUGHT_NEVER
           : kind == ENTITY_WAY_OUT ? level->has_way_out
                                    : has_in_view(view, kind);
}

static void draw_legend(const HudFrame *frame, MapArea area, Rect column) {
    Canvas *canvas = frame->canvas;
    const View *view = frame->view;
    const Maze *maze = &view->level->maze;
    text_print(canvas, rect_cut_top(&column, 32), (TextStyle){24, COLOUR_SNOW, .bold = true},
               "%s %d", view->level->rules.round_ms > 0 ? "Round" : "Level", view->level->number);
    TextStyle style = {.size = 15, .colour = COLOUR_MIST};
    text_print(canvas, rect_cut_top(&column, 22), style, "%d × %d cells", maze->width,
               maze->height);
    text_print(canvas, rect_cut_top(&column, 22), style, "%d%% explored",
               100 * frame->hud->explored.seen_count / (maze->width * maze->height));
    if (view->level->rules.round_ms == 0) {
        text_print(canvas, rect_cut_top(&column, 22), style, "%d left to find", view->tokens_left);
    }
    rect_cut_top(&column, 14);
    draw_legend_row(canvas, &column, ICON_ARROW, COLOUR_PINE, "You");
    draw_legend_row(canvas, &column, collectible_icon(&view->level->rules), COLOUR_AMBER,
                    collectible_icon(&view->level->rules) == ICON_CHEST ? "Chest, last seen"
                                                                        : "Token, last seen");
    draw_legend_row(canvas, &column, ICON_DOT, COLOUR_MAP_WALKED, "Walked");
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        MapMark mark = map_marks[kind];
        if (mark.legend != NULL && needs_legend_row(view, kind)) {
            draw_legend_row(canvas, &column, mark.icon, mark.colour, mark.legend);
        }
    }
    if (view->standings.player_count > 1) {
        draw_legend_row(canvas, &column, ICON_PERSON, COLOUR_MIST, "Player");
        draw_legend_row(canvas, &column, ICON_BOT, COLOUR_MIST, "Bot");
    }
    if (view->standings.player_count > 1 && view->level->rules.catching == CAUGHT_FROZEN) {
        draw_legend_row(canvas, &column, ICON_FLAKE, COLOUR_ICE, "Frozen: thaw!");
    }
    MapMark grounds[MAP_GROUND_LEGEND_ROWS];
    int count = map_ground_legend(frame, area, grounds);
    for (int i = 0; i < count; i++) {
        draw_legend_row(canvas, &column, grounds[i].icon, grounds[i].colour, grounds[i].legend);
    }
}

// Shows which part of the maze the map is on.
static void draw_locator(Canvas *canvas, Rect square, const Maze *maze, MapArea area) {
    float cell = square.width / (float)(maze->width > maze->height ? maze->width : maze->height);
    canvas_rect(canvas,
                (Rect){square.x, square.y, (float)maze->width * cell, (float)maze->height * cell},
                COLOUR_NIGHT);
    Rect part = {square.x + area.west * cell, square.y + area.north * cell, area.side * cell,
                 area.side * cell};
    canvas_outline(canvas, rect_intersect(part, square), 2, 2, COLOUR_PINE);
}

void large_map_draw(const HudFrame *frame) {
    const Maze *maze = &frame->view->level->maze;
    float side =
        fminf(fminf(frame->screen.height - 64, frame->screen.width - LEGEND_WIDTH - 56), 600);
    Rect sheet = rect_around(rect_centre(frame->screen), side + LEGEND_WIDTH + 40, side + 32);
    sheet_draw(frame->canvas, sheet);
    Rect room = rect_inset(sheet, 16, 16);
    Rect square = rect_cut_left(&room, side);
    rect_cut_left(&room, 20);

    const float *position = frame->view->subject.position;
    bool is_ashore = map_is_ashore(position);
    MapArea area = is_ashore ? map_area_of_minimap(maze, position)
                             : map_area_around(maze, position, LARGE_MAP_CELLS);
    canvas_rounded(frame->canvas, square, 8, COLOUR_NIGHT);
    map_draw(frame, rect_inset(square, 8, 8), area, !is_ashore);
    if (!is_ashore && (maze->width > LARGE_MAP_CELLS || maze->height > LARGE_MAP_CELLS)) {
        Rect foot = room;
        room = rect_cut_top(&foot, room.height - room.width);
        draw_locator(frame->canvas, foot, maze, area);
    }
    draw_legend(frame, area, room);
}
