// The shore on the maps: the sea, the beach with its podium and chairs, and the woods around it.
#include "client/hud/map/map_layers.h"
#include "common/base/random.h"
#include "common/motion/props.h"

#define COLOUR_SEA ((Colour)0x1C5585FF)
#define COLOUR_SHALLOWS ((Colour)0x3A8DB5FF)
#define COLOUR_WET_SAND ((Colour)0xA08459FF)
#define COLOUR_DRIFT ((Colour)0x8FA3C9FF)
#define COLOUR_FIR ((Colour)0x1F5A4CFF)
#define COLOUR_TIMBER ((Colour)0x5E3F27FF)

enum { SURROUND = 3 }; // Cells. The map never shows more than this beyond the shore.
enum { NORTH_EDGE = SHORE_NORTH - SURROUND, WHOLE_DEPTH = SHORE_DEPTH + 2 * SURROUND };

// A band from north to south. A row of discs makes its eastern edge wavy.
static void draw_band(const Map *map, float east, float phase, Colour colour) {
    Canvas *canvas = map->frame->canvas;
    Rect band = map_place_cells(map, SHORE_WEST - SURROUND, NORTH_EDGE, 0, WHOLE_DEPTH);
    band.width = map_place(map, east - 0.3F, 0).x - band.x;
    canvas_rect(canvas, band, colour);
    for (int z = NORTH_EDGE; z < NORTH_EDGE + WHOLE_DEPTH; z++) {
        canvas_disc(canvas, map_place(map, east - 0.75F, (float)z + phase), 0.75F * map->cell,
                    colour);
    }
}

static void draw_sea(const Map *map) {
    draw_band(map, SHORE_WEST + 0.55F, 0.5F, COLOUR_WET_SAND);
    draw_band(map, SHORE_WEST + 0.1F, 0, COLOUR_SNOW);
    draw_band(map, SHORE_WEST - 0.05F, 0, COLOUR_SHALLOWS);
    draw_band(map, SHORE_WEST - 0.55F, 0.5F, COLOUR_SEA);
    for (int z = SHORE_NORTH; z <= SHORE_NORTH + SHORE_DEPTH; z += 3) {
        icon_draw(map->frame->canvas, ICON_WAVES, map_place(map, SHORE_WEST - 1.1F, (float)z),
                  (IconStyle){.size = map->cell * 0.6F, .colour = COLOUR_ICE});
    }
}

static void draw_woods(const Map *map) {
    for (int z = NORTH_EDGE; z < NORTH_EDGE + WHOLE_DEPTH; z++) {
        for (int x = SHORE_WEST + 1; x < SURROUND; x++) {
            uint64_t dice = random_mix((uint64_t)((z - NORTH_EDGE) * 64 + x - SHORE_WEST));
            Cell cell = cell_at(x, z);
            if (dice % 3 != 0 && !cell_is_ashore(cell) && !maze_contains(map->maze, cell)) {
                float shift = 0.35F + (float)(dice / 3 % 4) / 10;
                icon_draw(map->frame->canvas, ICON_TREE,
                          map_place(map, (float)x + shift, (float)z + 1 - shift),
                          (IconStyle){.size = map->cell * 0.8F, .colour = COLOUR_FIR});
            }
        }
    }
}

static Vec2 place_point(const Map *map, Point point) {
    return map_place(map, (float)point.x / CELL_SIZE, (float)point.z / CELL_SIZE);
}

static void draw_prop(const Map *map, const Prop *prop) {
    static const Colour colours[PROP_KIND_COUNT] = {
        [PROP_CHAIR] = 0xC8443AFF, [PROP_CHEST] = COLOUR_TIMBER, [PROP_PODIUM] = COLOUR_RAISED};
    for (int i = 0; i < prop_shapes[prop->kind].box_count; i++) {
        Box box = prop_box(prop, i);
        Vec2 low = place_point(map, box.low);
        Vec2 high = place_point(map, box.high);
        canvas_rounded(map->frame->canvas, (Rect){low.x, low.y, high.x - low.x, high.y - low.y},
                       map->cell / 16, colours[prop->kind]);
    }
    if (prop->kind == PROP_PODIUM) {
        icon_draw(map->frame->canvas, ICON_CROWN, place_point(map, prop->place),
                  (IconStyle){.size = fmaxf(map->cell / 2, 9), .colour = COLOUR_AMBER});
    }
}

void map_draw_shore(const Map *map) {
    Canvas *canvas = map->frame->canvas;
    Rect sand = map_place_cells(map, SHORE_WEST, SHORE_NORTH, SHORE_WIDTH, SHORE_DEPTH);
    canvas_rect(canvas,
                map_place_cells(map, SHORE_WEST, NORTH_EDGE, SHORE_WIDTH + SURROUND, WHOLE_DEPTH),
                COLOUR_DRIFT);
    canvas_rect(canvas, rect_inset(sand, -map->wall / 2, -map->wall), COLOUR_TIMBER);
    canvas_rect(canvas, sand, COLOUR_MAP_SAND);
    draw_sea(map);
    draw_woods(map);
    for (const Prop *prop = props; prop < props + PROP_COUNT; prop++) {
        draw_prop(map, prop);
    }
}
