#include "client/render/benchmark.h"

#include "client/render/maze_layout.h"
#include "common/base/memory.h"
#include "common/maze/generate.h"
#include "common/maze/ground.h"
#include "common/maze/sight.h"
#include "common/motion/shore.h"

#include <stdio.h>
#include <stdlib.h>

const char *const benchmark_scene_names[BENCHMARK_SCENE_COUNT + 1] = {
    "maze", "large_maze", "level_change", "shore", "village", "ice_cave", "garden", NULL};

enum { SMALL_SIDE = 16, ROUTE_CELLS = 64, SEED = 228 };

struct Benchmark {
    BenchmarkScene scene;
    Maze mazes[2]; // Levels alternate between two sizes, so that the island is rebuilt.
    Level level;
    Cell route[ROUTE_CELLS];
    View view;
};

// An entity that stays `lead` cells ahead of the camera on the route, and so is often in sight.
typedef struct {
    EntityKind kind;
    uint8_t flags;
    float lead, aside;
    uint32_t colour;
} Walker;

static const Walker walkers[] = {
    {ENTITY_PLAYER, 0, 0.9F, 1.3F, 0x3c8ce6},
    {ENTITY_PLAYER, PLAYER_SPRINTING, 2.1F, -1.2F, 0xe6503c},
    {ENTITY_PLAYER, PLAYER_SHIELDED, 3.2F, 0.8F, 0x50c878},
    {ENTITY_SNOWMAN, 0, 1.5F, 0, 0},
    {ENTITY_SNOWMAN, SNOWMAN_ANGRY, 2.8F, 0, 0},
    {ENTITY_MARBLE, 0, 1.1F, -1.4F, 0},
};

// Mazes of every size share the same north-west corner, where the walk takes place.
static Maze create_maze(int side) {
    Maze corner = maze_generate(MAZE_LOOPS, SMALL_SIDE, SMALL_SIDE, &(Random){SEED});
    Maze maze = maze_generate(MAZE_LOOPS, side, side, &(Random){SEED});
    for (int i = 0; i < SMALL_SIDE * SMALL_SIDE; i++) {
        maze.sides[maze_index(&maze, maze_cell(&corner, i))] = corner.sides[i];
    }
    for (int i = 0; side > SMALL_SIDE && i < SMALL_SIDE; i++) {
        maze.sides[maze_index(&maze, cell_at(SMALL_SIDE, i))] &= (uint8_t) ~(1U << WEST);
        maze.sides[maze_index(&maze, cell_at(i, SMALL_SIDE))] &= (uint8_t) ~(1U << NORTH);
    }
    maze_destroy(&corner);
    return maze;
}

// The route goes straight on where it can, for long views, and turns back only in a dead end.
static void plan_route(Benchmark *benchmark) {
    static const int turns[] = {0, 1, 3, 2};
    const Maze *maze = &benchmark->mazes[0];
    Cell cell =
        cell_at(int_min(maze->width, SMALL_SIDE) / 2, int_min(maze->height, SMALL_SIDE) / 2);
    Direction way = NORTH;
    for (int i = 0; i < ROUTE_CELLS; i++) {
        benchmark->route[i] = cell;
        int turn = 0;
        while (!maze_is_open(maze, cell, (way + turns[turn]) % DIRECTION_COUNT)) {
            turn++;
        }
        way = (way + turns[turn]) % DIRECTION_COUNT;
        cell = cell_step(cell, way);
    }
}

// Puts a fitting in the first of the cell's walls. A tunnel needs no far end to be drawn.
static void fit_wall(Maze *maze, Cell cell, Fitting fitting) {
    for (Direction side = NORTH; side <= WEST; side++) {
        if (!maze_is_open(maze, cell, side)) {
            Ground *ground = ground_edit(maze, cell);
            ground->fitting = (uint8_t)fitting;
            ground->fitting_side = (uint8_t)side;
            return;
        }
    }
}

// Lays ground along the part of the route that is walked, and changes no wall.
static void lay_ground(Maze *maze, const Cell *route) {
    ground_edit(maze, route[3])->floor = ground_edit(maze, route[4])->floor = FLOOR_ICE;
    ground_edit(maze, route[11])->floor = ground_edit(maze, route[12])->floor = FLOOR_DEEP_SNOW;
    fit_wall(maze, route[8], FITTING_TUNNEL);
    fit_wall(maze, route[15], FITTING_LEVER);
    for (Direction side = NORTH; side <= WEST; side++) {
        if (cell_equal(cell_step(route[6], side), route[7])) {
            ground_put_barrier(maze, route[6], side, BARRIER_FENCE);
        }
        if (cell_equal(cell_step(route[17], side), route[18])) {
            ground_put_barrier(maze, route[17], side, BARRIER_RED_DOOR);
        }
    }
}

Benchmark *benchmark_create_in(Maze maze) {
    Benchmark *benchmark = memory_allocate(1, sizeof *benchmark);
    benchmark->mazes[0] = maze;
    benchmark->level = (Level){
        .token_total = SMALL_SIDE * SMALL_SIDE / 2,
        .rules = {.mode = MODE_ARENA, .collecting = COLLECT_BY_TOUCH, .catching = CAUGHT_FROZEN},
    };
    plan_route(benchmark);
    return benchmark;
}

Benchmark *benchmark_create(BenchmarkScene scene) {
    static const MazeTheme themes[BENCHMARK_SCENE_COUNT] = {
        [BENCHMARK_VILLAGE] = MAZE_THEME_VILLAGE,
        [BENCHMARK_ICE_CAVE] = MAZE_THEME_ICE_CAVE,
        [BENCHMARK_GARDEN] = MAZE_THEME_GARDEN,
    };
    bool large = scene == BENCHMARK_LARGE_MAZE || scene == BENCHMARK_LEVEL_CHANGE;
    Benchmark *benchmark = benchmark_create_in(create_maze(large ? MAZE_MAX_SIDE : SMALL_SIDE));
    benchmark->scene = scene;
    benchmark->mazes[0].has_gate = scene == BENCHMARK_SHORE;
    benchmark->mazes[0].theme = themes[scene];
    benchmark->mazes[1] = create_maze(large ? MAZE_MAX_SIDE - 1 : SMALL_SIDE);
    if (themes[scene] != MAZE_THEME_NONE) {
        lay_ground(&benchmark->mazes[0], benchmark->route);
    }
    return benchmark;
}

void benchmark_destroy(Benchmark *benchmark) {
    maze_destroy(&benchmark->mazes[0]);
    maze_destroy(&benchmark->mazes[1]);
    free(benchmark);
}

// A quadratic B-spline through the route's cells, which rounds its corners.
static vec3s route_point(const Benchmark *benchmark, float cells) {
    int index = (int)cells % (ROUTE_CELLS - 2);
    float t = cells - floorf(cells);
    const Cell *route = &benchmark->route[index];
    vec3s from = glms_vec3_lerp(layout_centre(route[0]), layout_centre(route[1]), 0.5F + t / 2);
    vec3s to = glms_vec3_lerp(layout_centre(route[1]), layout_centre(route[2]), t / 2);
    return glms_vec3_lerp(from, to, t);
}

static vec3s path_point(const Benchmark *benchmark, float cells) {
    if (benchmark->scene != BENCHMARK_SHORE) {
        return route_point(benchmark, cells);
    }
    vec3s middle = layout_centre(cell_at(SHORE_WEST / 2, SHORE_NORTH + SHORE_DEPTH / 2));
    return vector_along(middle, vector_toward(cells / 3, 0), 2 * CELL_WIDTH);
}

static ViewEntity place_walker(const Benchmark *benchmark, const Walker *walker, float walked,
                               int id) {
    vec3s position = path_point(benchmark, walked + walker->lead);
    vec3s ahead = glms_vec3_sub(path_point(benchmark, walked + walker->lead + 0.7F), position);
    ViewEntity entity = {
        .id = (EntityId)(walker->kind == ENTITY_PLAYER ? id : MAX_PLAYERS + id),
        .kind = walker->kind,
        .flags = walker->flags,
        .yaw = atan2f(ahead.x, -ahead.z),
        .speed = CELL_WIDTH,
        .profile.colour = walker->colour,
    };
    snprintf(entity.profile.name, sizeof entity.profile.name, "Player %d", id);
    vector_store(vector_along(position, vector_toward(entity.yaw + GLM_PI_2f, 0), walker->aside),
                 entity.position);
    return entity;
}

CellWindow benchmark_tokens(const Maze *maze, Cell own) {
    CellWindow tokens = sight_interest(maze, own);
    for (int i = 0; i < WINDOW_SIDE * WINDOW_SIDE; i++) {
        Cell cell = window_cell(&tokens, i / WINDOW_SIDE, i % WINDOW_SIDE);
        if (cell_equal(cell, own) || random_mix(cell.x * MAZE_MAX_SIDE + cell.z) % 2 == 0) {
            window_set(&tokens, cell, false);
        }
    }
    return tokens;
}

// The beach balls and the buggy, where a new world has them.
static void add_toys(View *view) {
    for (int i = 0; i <= SHORE_BALLS; i++) {
        Spot spot = i < SHORE_BALLS ? (Spot){.position = shore_ball(i)} : shore_parking();
        view->entities[view->entity_count++] = (ViewEntity){
            .id = (EntityId)(2 * MAX_PLAYERS + i),
            .kind = i < SHORE_BALLS ? ENTITY_BEACH_BALL : ENTITY_BUGGY,
            .position = {fixed_to_units(spot.position.x), 0, fixed_to_units(spot.position.z)},
            .yaw = angle_to_radians(spot.yaw),
        };
    }
}

const View *benchmark_view(Benchmark *benchmark, double time, Camera *camera) {
    Level *level = &benchmark->level;
    level->number = 1 + (benchmark->scene == BENCHMARK_LEVEL_CHANGE ? (int)time : 0);
    level->maze = benchmark->mazes[(level->number - 1) % 2];
    level->serial = (uint16_t)level->number;
    level->scenery_seed = level->number;

    float walked = (float)time; // A cell a second is the arena's walking pace.
    View *view = &benchmark->view;
    *view = (View){.level = level, .time = time, .own_id = 1, .tokens_left = level->token_total};
    view->subject = place_walker(benchmark, &(Walker){.colour = 0xf0b030}, walked, view->own_id);
    for (size_t i = 0; i < COUNT_OF(walkers); i++) {
        view->entities[view->entity_count++] =
            place_walker(benchmark, &walkers[i], walked, 2 + (int)i);
    }
    vec3s feet = vector_of(view->subject.position);
    if (benchmark->scene == BENCHMARK_SHORE) {
        view->status = STATUS_ASHORE;
        add_toys(view);
    } else {
        view->tokens = benchmark_tokens(&level->maze, layout_cell_of(feet));
    }

    *camera = (Camera){.yaw = view->subject.yaw, .vertical_fov = glm_rad(70)};
    vector_store(raised(feet, fixed_to_units(EYE_HEIGHT)), camera->position);
    return view;
}
