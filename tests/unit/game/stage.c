#include "tests/unit/game/stage.h"

#include "common/maze/route.h"
#include "tests/support/test.h"

#include <limits.h>

enum {
    PATIENCE = 3600 * SECONDS,
    MAX_CROWD = 1100,
    MAX_ENTITIES = 2048,
    ARRIVED = FIXED_ONE / 10,
};

Rules stage_rules(void) {
    Rules rules = rules_of_mode(MODE_ARENA);
    rules.maze = (MazeRules){.style = MAZE_LOOPS, .first_side = 8, .token_percent = 50};
    rules.snowmen.cells_each = 0;
    rules.snowmen.speed = FIXED(0.5);
    rules.idle_ms = 3600 * 1000;
    return rules;
}

Rules stage_peaceful(Mode mode) {
    Rules rules = rules_of_mode(mode);
    rules.shared.catching = CAUGHT_NEVER;
    return rules;
}

static void take_events(Stage *stage) {
    int count = 0;
    const Event *events = world_take_events(stage->world, &count);
    for (int i = 0; i < count; i++) {
        stage->counts[events[i].kind]++;
        stage->last[events[i].kind] = events[i];
    }
}

Stage stage_open(Rules rules, uint64_t seed, int players) {
    rules_set_tick_rate(&rules, rules.shared.move.tick_rate);
    Stage stage = {.world = world_create(&(WorldDef){.rules = rules,
                                                     .seed = seed,
                                                     .first_level = 1,
                                                     .max_players = players < 8 ? 64 : MAX_CROWD,
                                                     .first_tick = (Tick)(-2 * SECONDS)})};
    for (int id = 1; id <= players; id++) {
        assert_int_equal(world_join(stage.world, NULL), id);
    }
    take_events(&stage);
    return stage;
}

void stage_close(Stage *stage) {
    world_destroy(stage->world);
}

void stage_run(Stage *stage, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(stage->ticks++ < PATIENCE);
        world_tick(stage->world);
        take_events(stage);
    }
}

int stage_await(Stage *stage, EventKind kind) {
    int ticks = 0;
    for (int before = stage->counts[kind]; stage->counts[kind] == before; ticks++) {
        stage_run(stage, 1);
    }
    return ticks;
}

Self stage_self(Stage *stage, PlayerId id) {
    Snapshot snapshot;
    world_observe(stage->world, id, &snapshot);
    return snapshot.self;
}

Point stage_place(const Stage *stage, PlayerId id) {
    return world_player(stage->world, id).position;
}

const Maze *stage_maze(const Stage *stage) {
    return &world_level(stage->world)->maze;
}

static int count_and_find(const Stage *stage, EntityKind kind, Entity *first) {
    Entity all[MAX_ENTITIES];
    int total = world_entities(stage->world, all, MAX_ENTITIES);
    assert_in_range(total, 0, MAX_ENTITIES);
    int count = 0;
    for (int i = 0; i < total; i++) {
        if (all[i].kind == kind && count++ == 0) {
            *first = all[i];
        }
    }
    return count;
}

Entity stage_find(const Stage *stage, EntityKind kind) {
    Entity first = {0};
    assert_true(count_and_find(stage, kind, &first) > 0);
    return first;
}

int stage_count(const Stage *stage, EntityKind kind) {
    Entity first;
    return count_and_find(stage, kind, &first);
}

static RouteField *routes_to(const Stage *stage, Point target) {
    RouteField *field = route_field_create(stage_maze(stage));
    Cell goal = cell_of(target);
    route_field_spread(field, &goal, 1, INT_MAX);
    return field;
}

int stage_steps(const Stage *stage, Point from, Point to) {
    RouteField *field = routes_to(stage, to);
    int steps = route_steps(field, cell_of(from));
    route_field_destroy(field);
    return steps;
}

void stage_send(Stage *stage, PlayerId id, Input input) {
    world_apply_input(stage->world, id,
                      (TimedInput){.input = input,
                                   .epoch = stage_self(stage, id).epoch,
                                   .seen = world_now(stage->world) - stage->lag});
    take_events(stage);
}

void stage_hold(Stage *stage, PlayerId id, Input input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        stage_send(stage, id, input);
        stage_run(stage, 1);
    }
}

bool stage_approach(Stage *stage, PlayerId id, Point target, uint16_t buttons) {
    Point place = stage_place(stage, id);
    Cell cell = cell_of(place);
    RouteField *field = routes_to(stage, target);
    Point next = route_steps(field, cell) > 0
                     ? cell_centre(cell_step(cell, route_direction(field, cell)))
                     : target;
    route_field_destroy(field);
    Input input = {
        .buttons = buttons, .forward = AXIS_MAX, .yaw = point_yaw(point_subtract(next, place))};
    stage_send(stage, id, input);
    return point_is_near(stage_place(stage, id), target, ARRIVED);
}

void stage_walk(Stage *stage, PlayerId id, Point target) {
    uint8_t epoch = stage_self(stage, id).epoch;
    while (stage_self(stage, id).epoch == epoch) {
        bool there = stage_approach(stage, id, target, 0);
        stage_run(stage, 1);
        if (there) {
            return;
        }
    }
}

void stage_get_caught(Stage *stage, PlayerId id) {
    while (world_player(stage->world, id).status == STATUS_PLAYING) {
        stage_approach(stage, id, stage_find(stage, ENTITY_SNOWMAN).position, 0);
        stage_run(stage, 1);
    }
}

void stage_collect(Stage *stage, PlayerId id, int count) {
    int wanted = world_player(stage->world, id).tokens_taken + count;
    while (world_player(stage->world, id).tokens_taken < wanted) {
        Self self = stage_self(stage, id);
        if (self.has_guide) {
            stage_approach(stage, id, cell_centre(self.guide), 0);
        }
        stage_run(stage, 1);
    }
}

void stage_clear_level(Stage *stage, PlayerId id) {
    stage_collect(stage, id, world_progress(stage->world).tokens_left);
    assert_int_equal(world_progress(stage->world).phase, PHASE_CLEARED);
}
