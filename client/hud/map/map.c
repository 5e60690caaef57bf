// Draws a part of the maze from above. The minimap and the large map are this at different sizes.
#include "client/hud/map/map_layers.h"

#define COLOUR_WALL ((Colour)0xB9CCEEFF)

#define MARK_OF(kind, traits, mark, model, sounds) ENTITY_FIELDS mark,
const MapMark map_marks[ENTITY_KIND_COUNT] = {ENTITY_KINDS(MARK_OF)};

static Vec2 place_position(const Map *map, const float position[3]) {
    return map_place(map, position[0] / fixed_to_units(CELL_SIZE),
                     position[2] / fixed_to_units(CELL_SIZE));
}

// Each of these gives the colour of one part of a cell, or 0 for none.
typedef Colour CellColour(const Map *map, Cell cell);

static Colour floor_colour(const Map *map, Cell cell) {
    uint8_t facts = map_known(map, cell);
    if (!(facts & EXPLORED_SEEN)) {
        return 0;
    }
    if (maze_sides(map->maze, cell) == 0) {
        return COLOUR_MAP_ROCK;
    }
    return map_floor_colour((Floor)ground_at(map->maze, cell).floor, facts & EXPLORED_WALKED);
}

static Colour wall_colour(const Map *map, Cell cell, Direction side) {
    Cell beyond = cell_step(cell, side);
    bool is_gate = maze_is_gate(map->maze, cell, side);
    bool has_face = maze_sides(map->maze, cell) != 0 || maze_sides(map->maze, beyond) != 0;
    bool is_seen = ((map_known(map, cell) | map_known(map, beyond)) & EXPLORED_SEEN) != 0;
    return is_seen && has_face && !is_gate && !maze_is_open(map->maze, cell, side) ? COLOUR_WALL
                                                                                   : 0;
}

static Colour north_wall_colour(const Map *map, Cell cell) {
    return wall_colour(map, cell, NORTH);
}

static Colour west_wall_colour(const Map *map, Cell cell) {
    return wall_colour(map, cell, WEST);
}

typedef enum { MAP_FLOORS, MAP_NORTH_WALLS, MAP_WEST_WALLS } MapLayer;

static void draw_run(const Map *map, MapLayer layer, Cell first, int length, Colour colour) {
    Rect rect = map_place_cells(map, first.x, first.z, layer == MAP_WEST_WALLS ? 0 : length,
                                layer == MAP_WEST_WALLS ? length : layer == MAP_FLOORS);
    if (layer != MAP_FLOORS) {
        float overhang = canvas_snap(map->frame->canvas, map->wall * 0.49F);
        rect = (Rect){rect.x - overhang, rect.y - overhang, rect.width + map->wall,
                      rect.height + map->wall};
    }
    canvas_rect(map->frame->canvas, rect, colour);
}

// Neighbours of one colour become one rectangle.
static void draw_line(const Map *map, MapLayer layer, Cell cell, int count) {
    static CellColour *const colours[] = {floor_colour, north_wall_colour, west_wall_colour};
    Cell first = cell;
    Colour colour = 0;
    int length = 0;
    for (int i = 0; i <= count; i++, length++) {
        Colour next = i < count ? colours[layer](map, cell) : 0;
        if (next != colour) {
            draw_run(map, layer, first, length, colour);
            first = cell;
            colour = next;
            length = 0;
        }
        cell = cell_step(cell, layer == MAP_WEST_WALLS ? SOUTH : EAST);
    }
}

static void draw_maze(const Map *map) {
    Cell first = map->range.first;
    int columns = map->range.last.x - first.x + 1;
    int rows = map->range.last.z - first.z + 1;
    for (int row = 0; row < rows; row++) {
        draw_line(map, MAP_FLOORS, cell_at(first.x, first.z + row), columns);
    }
    for (int row = 0; row <= rows; row++) {
        draw_line(map, MAP_NORTH_WALLS, cell_at(first.x, first.z + row), columns);
    }
    for (int column = 0; column <= columns; column++) {
        draw_line(map, MAP_WEST_WALLS, cell_at(first.x + column, first.z), rows);
    }
}

static void draw_tokens(const Map *map) {
    IconStyle style = {.size = fminf(map->cell * 0.56F, 22), .colour = COLOUR_AMBER};
    for (int z = map->range.first.z; z <= map->range.last.z; z++) {
        for (int x = map->range.first.x; x <= map->range.last.x; x++) {
            if (map_known(map, cell_at(x, z)) & EXPLORED_TOKEN) {
                icon_draw(map->frame->canvas, collectible_icon(&map->frame->view->level->rules),
                          rect_centre(map_place_cells(map, x, z, 1, 1)), style);
            }
        }
    }
}

static void draw_icon(const Map *map, Icon icon, Vec2 at, float size, Colour colour) {
    icon_draw(map->frame->canvas, icon, at, (IconStyle){map->icon * size, colour, .edged = true});
}

static void draw_entity(const Map *map, const ViewEntity *entity) {
    Vec2 at = place_position(map, entity->position);
    MapMark mark = map_marks[entity->kind];
    EntityRole role = entity_traits(entity->kind).role;
    if (role == ROLE_TRACE) {
        float turn = entity->kind == ENTITY_FOOTPRINT ? entity->yaw : 0;
        icon_draw(map->frame->canvas, mark.icon, at,
                  (IconStyle){map->icon * mark.size, mark.colour, turn, .edged = true});
        return;
    }
    if (entity_is_hunter(entity->kind, entity->flags)) {
        mark = (MapMark){.icon = ICON_SNOWMAN,
                         .size = entity->flags & PLAYER_SMALL ? 0.8F : 1.2F,
                         .colour = COLOUR_EMBER};
    } else if (role == ROLE_PLAYER && map->frame->view->side != SIDE_RUNNER) {
        return; // Even a runner in plain sight is not on a hunter's map.
    } else if (role == ROLE_PLAYER && (entity->flags & PLAYER_FROZEN)) {
        mark = (MapMark){.icon = ICON_FLAKE, .size = 0.9F, .colour = COLOUR_ICE};
    } else if (role == ROLE_PLAYER) {
        mark.icon = player_icon(&entity->profile);
        mark.colour = player_colour(&entity->profile);
    } else if (role == ROLE_SNOWMAN) {
        if (entity->flags & SNOWMAN_ANGRY) {
            draw_icon(map, ICON_WARNING, at, 1.5F, COLOUR_EMBER);
        }
        mark.colour = entity->flags & SNOWMAN_STUNNED ? COLOUR_MIST : mark.colour;
    }
    if (mark.size > 0 && (role != ROLE_PICKUP || !(entity->flags & PICKUP_TAKEN))) {
        draw_icon(map, mark.icon, at, mark.size, mark.colour);
    }
}

// What must not be lost sight of stays at the map's edge.
static Vec2 keep_inside(const Map *map, const float position[3]) {
    Vec2 at = place_position(map, position);
    Rect room = rect_inset(map->inside, map->icon / 3, map->icon / 3);
    return (Vec2){fminf(fmaxf(at.x, room.x), room.x + room.width),
                  fminf(fmaxf(at.y, room.y), room.y + room.height)};
}

// The way out is drawn from memory instead, and the comet wherever it is.
static bool shows_entity(const Map *map, const ViewEntity *entity) {
    if (entity->kind == ENTITY_WAY_OUT || entity->kind == ENTITY_COMET) {
        return false;
    }
    if (!map->frame->view->level->rules.unexplored_map) {
        return true;
    }
    if (entity_is_snowman(entity->kind) || entity_is_hunter(entity->kind, entity->flags)) {
        return false;
    }
    return entity->kind == ENTITY_PLAYER || map_is_ashore(entity->position) ||
           (map_known(map, cell_of(point_under(entity->position))) & EXPLORED_SEEN);
}

static void draw_way_out(const Map *map) {
    const ExploredCells *explored = &map->frame->hud->explored;
    if (!explored->knows_way_out) {
        return;
    }
    Point centre = cell_centre(explored->way_out);
    const float position[] = {fixed_to_units(centre.x), 0, fixed_to_units(centre.z)};
    MapMark mark = map_marks[ENTITY_WAY_OUT];
    if (view_way_out_is_open(map->frame->view)) {
        draw_icon(map, mark.icon, keep_inside(map, position), 1.2F * mark.size, COLOUR_PINE);
    } else {
        draw_icon(map, mark.icon, place_position(map, position), mark.size, mark.colour);
    }
}

static void draw_comet(const Map *map) {
    const ViewEntity *comet = view_comet(map->frame->view);
    if (comet != NULL) {
        MapMark mark = map_marks[ENTITY_COMET];
        draw_icon(map, mark.icon, keep_inside(map, comet->position), mark.size, mark.colour);
    }
}

static void draw_icons(const Map *map) {
    const View *view = map->frame->view;
    draw_way_out(map);
    draw_comet(map);
    // Threats are drawn last, so that nothing hides them.
    for (int pass = 0; pass < 2; pass++) {
        for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count;
             it++) {
            if (entity_threatens(it->kind, it->flags) == (pass == 1) && shows_entity(map, it)) {
                draw_entity(map, it);
            }
        }
    }
    const Mark *marks = map->frame->hud->marks;
    for (const Mark *mark = marks; mark < marks + HUD_MAX_MARKS; mark++) {
        if (mark->seconds_left > 0) {
            draw_icon(map, ICON_PIN, keep_inside(map, mark->position), 1,
                      player_colour(&mark->profile));
        }
    }
    icon_draw(map->frame->canvas, ICON_ARROW, keep_inside(map, view->subject.position),
              (IconStyle){map->icon, COLOUR_PINE, map->frame->camera->yaw, .edged = true});
}

void map_draw(const HudFrame *frame, Rect square, MapArea area, bool from_memory) {
    Canvas *canvas = frame->canvas;
    float scale = canvas_scale(canvas);
    Map map = {.frame = frame, .maze = &frame->view->level->maze, .from_memory = from_memory};
    map.range = map_area_cells(area, map.maze);
    map.cell = floorf(square.width * scale / area.side) / scale;
    map.wall = fmaxf(1 / scale, canvas_snap(canvas, fminf(map.cell * 0.1F, 4)));
    map.icon = fminf(fmaxf(map.cell * 0.7F, 16), 28);
    map.inside = rect_around(rect_centre(square), map.cell * area.side, map.cell * area.side);
    map.origin = (Vec2){canvas_snap(canvas, map.inside.x - area.west * map.cell),
                        canvas_snap(canvas, map.inside.y - area.north * map.cell)};

    Rect outer = canvas_clip(canvas, rect_inset(map.inside, -map.wall, -map.wall));
    if (area.west < SHORE_WEST && !from_memory) {
        map_draw_shore(&map);
    }
    draw_maze(&map);
    map_draw_ground(&map);
    draw_tokens(&map);
    draw_icons(&map);
    canvas_clip(canvas, outer);
}
