#include "client/render/light_field.h"

#include "common/maze/ground.h"

#define FALLOFF 0.22F      // As in shaders/lib/lit.glsl.
#define SAMPLE_HEIGHT 2.0F // The height at which the merged light matches the real ones.
#define SHADOW_TOP (WALL_TOP + 0.15F)
#define NO_SHADOW (-1.0F)
#define DRIFT_WIDTH 1.9F

enum { SAMPLES = FIELD_SAMPLES_PER_CELL * FIELD_SAMPLES_PER_CELL };

typedef struct {
    int row, column;
    vec3s position;
} FieldSample;

vec3s light_field_corner(Cell centre) {
    vec3s corner = layout_corner(cell_at(centre.x - SIGHT_RADIUS, centre.z - SIGHT_RADIUS));
    return vector(corner.x - FIELD_SPACING, 0, corner.z - FIELD_SPACING);
}

static FieldSample sample_of(const CellSet *cells, Cell cell, int index) {
    int x = index % FIELD_SAMPLES_PER_CELL;
    int z = index / FIELD_SAMPLES_PER_CELL;
    Cell centre = cells->window.centre;
    vec3s within =
        vector(((float)x + 0.5F) * FIELD_SPACING, SAMPLE_HEIGHT, ((float)z + 0.5F) * FIELD_SPACING);
    return (FieldSample){
        .row = 1 + (cell.z - centre.z + SIGHT_RADIUS) * FIELD_SAMPLES_PER_CELL + z,
        .column = 1 + (cell.x - centre.x + SIGHT_RADIUS) * FIELD_SAMPLES_PER_CELL + x,
        .position = glms_vec3_add(layout_corner(cell), within),
    };
}

static void clear(LightField *field, bool roofed) {
    for (int row = 0; row < FIELD_SIDE; row++) {
        for (int column = 0; column < FIELD_SIDE; column++) {
            field->light[row][column] = field->walls[row][column] = glms_vec4_zero();
            field->source[row][column] = (vec4s){{0, 0, 0, roofed ? SHADOW_TOP : NO_SHADOW}};
        }
    }
}

// Adds one light to the samples of a cell. Until merge_lights runs, the layers hold sums: `light`
// has the weighted colours and the total weight, `source` the weighted offsets to the lights, and
// `walls.w` the squares of the weights.
static void light_cell(LightField *field, const LightFieldDef *def, const CellSet *cells, Cell cell,
                       const Light *light) {
    vec3s colour = glms_vec3_scale(light->colour, def->strength);
    float brightness = colour.x + colour.y + colour.z;
    for (int i = 0; i < SAMPLES; i++) {
        FieldSample sample = sample_of(cells, cell, i);
        vec3s offset = glms_vec3_sub(light->position, sample.position);
        float left =
            1 - (offset.x * offset.x + offset.z * offset.z) / (light->range * light->range);
        if (left > 0) {
            float share = left * left / (1 + FALLOFF * glms_vec3_norm2(offset)) *
                          layout_clearance(def->visibility->maze, light->position, sample.position);
            glm_vec4_muladds(glms_vec4(colour, brightness).raw, share,
                             field->light[sample.row][sample.column].raw);
            glm_vec3_muladds(offset.raw, share * brightness,
                             field->source[sample.row][sample.column].raw);
            field->walls[sample.row][sample.column].w += glm_pow2(share * brightness);
        }
    }
}

static void add_light(LightField *field, const LightFieldDef *def, const CellSet *cells,
                      const Light *light) {
    float range = glm_min(light->range, LIGHT_MAX_RANGE);
    Cell low = layout_cell_of(glms_vec3_subs(light->position, range));
    Cell high = layout_cell_of(glms_vec3_adds(light->position, range));
    for (int z = low.z; z <= high.z; z++) {
        for (int x = low.x; x <= high.x; x++) {
            if (window_has(&cells->window, cell_at(x, z))) {
                light_cell(field, def, cells, cell_at(x, z), light);
            }
        }
    }
}

static void merge_lights(vec4s *light, vec4s *source, float squares) {
    vec3s offset = glms_vec3_divs(glms_vec3(*source), light->w + 1e-6F);
    // Four equal lights look twice as bright as one, so that a crowd does not bleach the walls.
    float adapted = sqrtf(squares) / (light->w + 1e-6F);
    *light = glms_vec4_scale(*light, adapted * (1 + FALLOFF * glms_vec3_norm2(offset)));
    *source = (vec4s){{offset.x, offset.y + SAMPLE_HEIGHT, offset.z, source->w}};
}

// The height below which the walls block the sun at that position.
static float shadow_top(const LightFieldDef *def, vec3s position) {
    float level = sqrtf(def->to_sun.x * def->to_sun.x + def->to_sun.z * def->to_sun.z);
    float slope = def->to_sun.y / level;
    return SHADOW_TOP - slope * layout_free_distance(def->visibility->maze, position,
                                                     glms_vec3_divs(def->to_sun, level),
                                                     (SHADOW_TOP - NO_SHADOW) / slope);
}

// `way` leads from the sample to the nearest point of a wall's centre line.
static void note_wall(vec4s *walls, vec3s way, float half_thickness) {
    float distance = glms_vec3_norm(way);
    float closeness = glm_clamp_zo(1 - (distance - half_thickness) / DRIFT_WIDTH);
    *walls = (vec4s){{glm_max(walls->x, closeness), walls->y + way.x / distance * closeness,
                      walls->z + way.z / distance * closeness, 0}};
}

static void note_walls(LightField *field, const Maze *maze, const CellSet *cells, Cell cell) {
    for (Direction side = NORTH; side <= WEST; side++) {
        // The four corners are visited along with the four sides.
        Cell junction = cell_at(cell.x + (int)side % 2, cell.z + (int)side / 2);
        bool has_wall = layout_has_wall(maze, cell, side);
        bool has_pillar = layout_has_pillar(maze, junction);
        vec3s out = layout_way(side);
        vec3s line = vector_along(layout_centre(cell), out, CELL_WIDTH / 2);
        for (int i = 0; (has_wall || has_pillar) && i < SAMPLES; i++) {
            FieldSample sample = sample_of(cells, cell, i);
            sample.position.y = 0;
            vec4s *walls = &field->walls[sample.row][sample.column];
            if (has_wall) {
                float distance = glms_vec3_dot(glms_vec3_sub(line, sample.position), out);
                note_wall(walls, glms_vec3_scale(out, distance), WALL_HALF);
            }
            if (has_pillar) {
                note_wall(walls, glms_vec3_sub(layout_corner(junction), sample.position),
                          PILLAR_HALF);
            }
        }
    }
}

static void finish_cell(LightField *field, const LightFieldDef *def, const CellSet *cells,
                        Cell cell) {
    const Maze *maze = def->visibility->maze;
    for (int i = 0; i < SAMPLES; i++) {
        FieldSample sample = sample_of(cells, cell, i);
        vec4s *light = &field->light[sample.row][sample.column];
        vec4s *source = &field->source[sample.row][sample.column];
        merge_lights(light, source, field->walls[sample.row][sample.column].w);
        light->w = layout_clearance(maze, sample.position, def->spotlight);
        if (def->sun_shadows && !def->roofed) {
            source->w = shadow_top(def, sample.position);
        }
    }
    // The ground drifts against any wall that it knows of, and would come up through ice.
    if (ground_at(maze, cell).floor != FLOOR_ICE) {
        note_walls(field, maze, cells, cell);
    }
}

void light_field_fill(LightField *field, const LightFieldDef *def) {
    // A vertex between two cells blends the samples of both, so neighbours are filled too.
    CellSet cells = def->visibility->cells;
    cell_set_spread(&cells, def->visibility->maze);

    clear(field, def->roofed);
    for (int i = 0; i < def->light_count; i++) {
        if (def->lights[i].range > 0) {
            add_light(field, def, &cells, &def->lights[i]);
        }
    }
    for (int i = 0; i < cells.count; i++) {
        finish_cell(field, def, &cells, cells.cells[i]);
    }
}
