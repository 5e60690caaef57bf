#include "common/autopilot/stroll.h"

#include "common/motion/shore.h"

enum {
    PLACES = 72,
    CHECK_MS = 700,
    DETOUR_MS = 1200,
    WALK_MS = 6000,
    CHEER_MS = 200,
    MIN_REST_MS = 1000,
    MAX_REST_MS = 5000,
};

static Point somewhere_to_go(const Situation *situation) {
    for (int i = 0; i < situation->known->entity_count; i++) {
        const Entity *entity = &situation->known->entities[i];
        if (entity->kind == ENTITY_BEACH_BALL && random_chance(situation->random, 20)) {
            return entity->position;
        }
    }
    return shore_arrival(random_below(situation->random, PLACES)).position;
}

// Starts a spell of doing something, followed by one of rest, when the last is over.
static bool begin_spell(Stroll *stroll, int busy_ms, const Situation *situation) {
    if (situation->now_ms < stroll->rest_until_ms) {
        return false;
    }
    stroll->walk_until_ms = situation->now_ms + busy_ms;
    stroll->rest_until_ms =
        stroll->walk_until_ms + random_between(situation->random, MIN_REST_MS, MAX_REST_MS);
    return true;
}

static Wish cheer(Stroll *stroll, const Situation *situation) {
    begin_spell(stroll, CHEER_MS, situation);
    Spot winner = shore_winner(0);
    Wish wish = wish_toward(situation->position, winner.position);
    if (point_is_near(situation->position, winner.position, CELL_SIZE)) {
        wish.look = winner.yaw;
    }
    wish.pace = PACE_STAND;
    wish.buttons = situation->now_ms < stroll->walk_until_ms ? BUTTON_JUMP : 0;
    return wish;
}

static Wish wander(Stroll *stroll, Angle yaw, const Situation *situation) {
    if (begin_spell(stroll, WALK_MS, situation)) {
        stroll->place = somewhere_to_go(situation);
    }
    if (situation->now_ms >= stroll->walk_until_ms ||
        point_is_near(situation->position, stroll->place, PLAYER_RADIUS)) {
        return (Wish){.pace = PACE_STAND, .look = yaw};
    }
    return wish_toward(situation->position, stroll->place);
}

static Wish head_for_gate(Stroll *stroll, const Situation *situation) {
    Point position = situation->position;
    if (situation->now_ms >= stroll->check_at_ms) {
        Fixed unhindered = fixed_scale(situation->level->rules.move.sprint_speed, CHECK_MS, 1000);
        if (point_is_near(position, stroll->checkpoint, unhindered / 5)) {
            Angle any_way = (Angle)random_next(situation->random);
            stroll->place = point_add(position, point_toward(any_way, 3 * CELL_SIZE));
            stroll->walk_until_ms = situation->now_ms + DETOUR_MS;
        }
        stroll->checkpoint = position;
        stroll->check_at_ms = situation->now_ms + CHECK_MS;
    }
    if (situation->now_ms < stroll->walk_until_ms) {
        return wish_toward(position, stroll->place);
    }
    Cell doorstep = cell_step(MAZE_GATE_CELL, WEST);
    Wish wish = wish_toward(
        position, cell_centre(cell_equal(situation->cell, doorstep) ? MAZE_GATE_CELL : doorstep));
    wish.buttons = BUTTON_SPRINT;
    return wish;
}

Wish stroll_choose(Stroll *stroll, Angle yaw, const Situation *situation) {
    if (situation->known->progress.phase == PHASE_PODIUM) {
        return cheer(stroll, situation);
    }
    if (situation->level->maze.has_gate && situation->known->self.status != STATUS_OUT) {
        return head_for_gate(stroll, situation);
    }
    return wander(stroll, yaw, situation);
}
