#include "tests/unit/game/scenario.h"

#include "common/base/memory.h"
#include "common/maze/route.h"
#include "common/protocol/update.h"
#include "tests/support/test.h"

#include <limits.h>

enum {
    MAX_TICKS = 3600 * SECONDS,
    MAX_CROWD = 1100,
    MAX_ENTITIES = 2048,
    ARRIVED = FIXED_ONE / 10,
};

Rules scenario_rules(void) {
    Rules rules = rules_of_mode(MODE_ARENA);
    rules.maze = (MazeRules){.style = MAZE_LOOPS, .first_side = 8, .token_percent = 50};
    rules.snowmen.cells_each = 0;
    rules.shared.snowman_speed = FIXED(0.5);
    rules.idle_ms = 3600 * 1000;
    return rules;
}

Rules scenario_peaceful(Mode mode) {
    Rules rules = rules_of_mode(mode);
    rules.shared.catching = CAUGHT_NEVER;
    return rules;
}

static void mix(Scenario *scenario, int64_t value) {
    scenario->behaviour_hash = random_mix(scenario->behaviour_hash ^ (uint64_t)value) + 1;
}

static void take_events(Scenario *scenario) {
    int count = 0;
    const Event *events = world_take_events(scenario->world, &count);
    for (int i = 0; i < count; i++) {
        scenario->counts[events[i].kind]++;
        scenario->last[events[i].kind] = events[i];
        const int32_t fields[] = {events[i].kind,    events[i].actor,   events[i].other,
                                  events[i].place.x, events[i].place.z, events[i].value};
        for (size_t field = 0; field < COUNT_OF(fields); field++) {
            mix(scenario, fields[field]);
        }
    }
}

Scenario scenario_open(Rules rules, uint64_t seed, int players) {
    return scenario_open_in(NULL, rules, seed, players);
}

Scenario scenario_open_in(const Blueprint *maze, Rules rules, uint64_t seed, int players) {
    rules_set_tick_rate(&rules, rules.shared.move.tick_rate);
    Scenario scenario = {.world =
                             world_create(&(WorldDef){.rules = rules,
                                                      .seed = seed,
                                                      .first_level = 1,
                                                      .mazes = {maze, maze != NULL},
                                                      .max_players = players < 8 ? 64 : MAX_CROWD,
                                                      .first_tick = (Tick)(-2 * SECONDS)})};
    for (int id = 1; id <= players; id++) {
        assert_int_equal(world_join(scenario.world, NULL), id);
    }
    take_events(&scenario);
    return scenario;
}

void scenario_close(Scenario *scenario) {
    world_destroy(scenario->world);
}

void scenario_run(Scenario *scenario, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(scenario->ticks++ < MAX_TICKS);
        world_tick(scenario->world);
        take_events(scenario);
    }
}

int scenario_await(Scenario *scenario, EventKind kind) {
    int ticks = 0;
    for (int before = scenario->counts[kind]; scenario->counts[kind] == before; ticks++) {
        scenario_run(scenario, 1);
    }
    return ticks;
}

Snapshot scenario_observe(Scenario *scenario, PlayerId id) {
    Update update = {0};
    world_observe(scenario->world, id, &update.snapshot);
    EncodedMessage wire;
    update_encode(&update, NULL, OLDEST_PROTOCOL_VERSION, &wire);
    for (size_t i = 0; i < wire.length; i++) {
        mix(scenario, wire.bytes[i]);
    }
    // The wire rounds these.
    for (int i = 0; i < update.snapshot.entity_count; i++) {
        mix(scenario, update.snapshot.entities[i].position.x);
        mix(scenario, update.snapshot.entities[i].position.z);
    }
    return update.snapshot;
}

Self scenario_self(Scenario *scenario, PlayerId id) {
    Snapshot snapshot;
    world_observe(scenario->world, id, &snapshot);
    return snapshot.self;
}

Point scenario_place(const Scenario *scenario, PlayerId id) {
    return world_player(scenario->world, id).position;
}

const Maze *scenario_maze(const Scenario *scenario) {
    return &world_level(scenario->world)->maze;
}

static int count_and_find(const Scenario *scenario, EntityKind kind, Entity *first) {
    Entity all[MAX_ENTITIES];
    int total = world_entities(scenario->world, all, MAX_ENTITIES);
    assert_in_range(total, 0, MAX_ENTITIES);
    int count = 0;
    for (int i = 0; i < total; i++) {
        if (all[i].kind == kind && count++ == 0) {
            *first = all[i];
        }
    }
    return count;
}

Entity scenario_find(const Scenario *scenario, EntityKind kind) {
    Entity first = {0};
    assert_true(count_and_find(scenario, kind, &first) > 0);
    return first;
}

int scenario_count(const Scenario *scenario, EntityKind kind) {
    Entity first;
    return count_and_find(scenario, kind, &first);
}

static RouteField *routes_to(const Scenario *scenario, Point target) {
    RouteField *field = route_field_create_for(scenario_maze(scenario), TRAVELLER_SNOWMAN);
    Cell goal = cell_of(target);
    route_field_spread(field, &goal, 1, INT_MAX);
    return field;
}

int scenario_steps(const Scenario *scenario, Point from, Point to) {
    RouteField *field = routes_to(scenario, to);
    int steps = route_steps(field, cell_of(from));
    route_field_destroy(field);
    return steps;
}

void scenario_send(Scenario *scenario, PlayerId id, Input input) {
    world_apply_input(scenario->world, id,
                      (TimedInput){.input = input,
                                   .epoch = scenario_self(scenario, id).epoch,
                                   .seen = world_now(scenario->world) - scenario->lag});
    take_events(scenario);
}

void scenario_hold(Scenario *scenario, PlayerId id, Input input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        scenario_send(scenario, id, input);
        scenario_run(scenario, 1);
    }
}

bool scenario_approach(Scenario *scenario, PlayerId id, Point target, uint16_t buttons) {
    Point place = scenario_place(scenario, id);
    Cell cell = cell_of(place);
    RouteField *field = routes_to(scenario, target);
    Point next = route_steps(field, cell) > 0
                     ? cell_centre(cell_step(cell, route_direction(field, cell)))
                     : target;
    route_field_destroy(field);
    Input input = {
        .buttons = buttons, .forward = AXIS_MAX, .yaw = point_yaw(point_subtract(next, place))};
    scenario_send(scenario, id, input);
    return point_is_near(scenario_place(scenario, id), target, ARRIVED);
}

void scenario_walk(Scenario *scenario, PlayerId id, Point target) {
    uint8_t epoch = scenario_self(scenario, id).epoch;
    while (scenario_self(scenario, id).epoch == epoch) {
        bool there = scenario_approach(scenario, id, target, 0);
        scenario_run(scenario, 1);
        if (there) {
            return;
        }
    }
}

void scenario_get_caught(Scenario *scenario, PlayerId id) {
    while (world_player(scenario->world, id).status == STATUS_PLAYING) {
        scenario_approach(scenario, id, scenario_find(scenario, ENTITY_SNOWMAN).position, 0);
        scenario_run(scenario, 1);
    }
}

void scenario_collect(Scenario *scenario, PlayerId id, int count) {
    int wanted = world_player(scenario->world, id).tokens_taken + count;
    while (world_player(scenario->world, id).tokens_taken < wanted) {
        Self self = scenario_self(scenario, id);
        if (self.has_guide) {
            scenario_approach(scenario, id, cell_centre(self.guide), 0);
        }
        scenario_run(scenario, 1);
    }
}

void scenario_clear_level(Scenario *scenario, PlayerId id) {
    scenario_collect(scenario, id, world_progress(scenario->world).tokens_left);
    assert_int_equal(world_progress(scenario->world).phase, PHASE_CLEARED);
}

Rules scenario_empty_rules(void) {
    Rules rules = scenario_rules();
    rules.snowmen.least = 0;
    rules.shield_ms = 0;
    return rules;
}

void scenario_face_off(Scenario *scenario, PlayerId id, PlayerId other, Point place) {
    Cell cell = cell_of(place);
    Direction way = (Direction)__builtin_ctz(maze_sides(scenario_maze(scenario), cell));
    scenario_walk(scenario, id, place);
    scenario_walk(scenario, other, cell_centre(cell_step(cell, way)));
}

void scenario_throw(Scenario *scenario, PlayerId id, Point target) {
    Input input = {.yaw = point_yaw(point_subtract(target, scenario_place(scenario, id)))};
    input.buttons = BUTTON_THROW;
    scenario_hold(scenario, id, input, 1);
    input.buttons = 0;
    scenario_hold(scenario, id, input, RELOAD_MS * SECONDS / 1000);
    while (scenario_count(scenario, ENTITY_SNOWBALL) > 0) {
        scenario_run(scenario, 1);
    }
}

Entity scenario_told_of(Scenario *scenario, PlayerId id, EntityId entity) {
    Snapshot snapshot;
    world_observe(scenario->world, id, &snapshot);
    for (int i = 0; i < snapshot.entity_count; i++) {
        if (snapshot.entities[i].id == entity) {
            return snapshot.entities[i];
        }
    }
    return (Entity){0};
}
