#include "server/game/snowmen.h"

#include "common/motion/obstacles.h"
#include "common/motion/walls.h"
#include "server/game/players.h"

#include <stdlib.h>

enum {
    DETOUR_STEPS = 24,
    MELTED_MS = 10000,
    LEAN_SPEED = 3 * FIXED_ONE,
    LEAN_RANGE = 3 * CELL_SIZE / 2, // He leans only toward a target who is this near.
    // In the open he leans far enough to reach the middle between four cells. That is still less
    // than the way from his track to a wall.
    OPEN_LEAN = 23 * FIXED_ONE / 10,
    MAX_SPRINTERS_CHECKED = 8, // Per cell. In a greater crowd he picks the first to arrive.
};

static bool has_heard(const World *world, const Snowman *snowman) {
    return world->now < snowman->anger_ends;
}

static bool is_angry(const World *world, const Snowman *snowman) {
    if (snowman->task == TASK_PURSUE || snowman->task == TASK_STALK) {
        return true;
    }
    return snowman->task != TASK_FLEE && snowman->task != TASK_SLEEP &&
           (has_heard(world, snowman) || world_has_blizzard(world));
}

// Counts the steps along the corridors where the field reaches, as it does while a noise lasts.
// Elsewhere it goes by the straight line to `goal`.
static int64_t distance_in(const RouteField *field, Cell goal, Cell cell) {
    int64_t steps = route_steps(field, cell);
    return steps != ROUTE_UNREACHED
               ? steps
               : INT32_MAX + point_distance_squared(cell_centre(cell), cell_centre(goal));
}

static bool has_goal(const Snowman *snowman) {
    return snowman->task != TASK_ROAM && snowman->task != TASK_SLEEP &&
           snowman->task != TASK_MELTED;
}

// Searches until it has reached him and his exits, or the route would be very roundabout.
static void search_from_goal(World *world, const Snowman *snowman) {
    int apart = abs(snowman->goal.x - snowman->cell.x) + abs(snowman->goal.z - snowman->cell.z);
    route_field_spread_past(world->snowmen.scratch, snowman->goal, snowman->cell,
                            2 * apart + DETOUR_STEPS);
}

// The less, the more he wants to go there. With a goal, search_from_goal must have been called.
static int64_t distance_from_goal(const World *world, const Snowman *snowman, Cell cell) {
    if (has_goal(snowman)) {
        int64_t distance = distance_in(world->snowmen.scratch, snowman->goal, cell);
        return snowman->task == TASK_FLEE ? -distance : distance;
    }
    // While he is calm, every exit is as good as another.
    return has_heard(world, snowman) ? distance_in(world->snowmen.noise, snowman->noise, cell) : 0;
}

// Picks at random among those of `exits` that lead nearest to his goal.
static Direction choose_exit(World *world, const Snowman *snowman, unsigned exits) {
    Direction choices[DIRECTION_COUNT] = {NORTH};
    int count = 0;
    int64_t least = INT64_MAX;
    for (; exits != 0; exits &= exits - 1) {
        Direction way = (Direction)__builtin_ctz(exits);
        Cell next = cell_step(snowman->cell, way);
        int64_t distance = distance_from_goal(world, snowman, next);
        if (distance < least) {
            least = distance;
            count = 0;
        }
        if (distance == least) {
            choices[count++] = way;
        }
    }
    return choices[random_below(&world->random, count)];
}

static Point along(Direction way, Fixed length) {
    Cell step = cell_step(cell_at(0, 0), way);
    return (Point){step.x * length, step.z * length};
}

static Point track_place(const Snowman *snowman) {
    return point_add(cell_centre(snowman->cell), along(snowman->way, snowman->progress));
}

static bool is_way_open(const World *world, const Snowman *snowman) {
    return (snowman_exits(world, snowman->cell) >> snowman->way & 1) != 0;
}

// Chooses his way from the centre of his cell. Returns false if fences and doors leave him none.
static bool leave_centre(World *world, Snowman *snowman) {
    unsigned exits = snowman_exits(world, snowman->cell);
    unsigned ahead = exits & ~(1U << direction_opposite(snowman->way));
    if (exits == 0) {
        return false;
    }
    if (has_goal(snowman)) {
        search_from_goal(world, snowman);
        ahead = exits;
    }
    snowman->way = choose_exit(world, snowman, ahead != 0 ? ahead : exits);
    return true;
}

static void glide(World *world, Snowman *snowman, Fixed step) {
    if (snowman->progress == 0 && !is_way_open(world, snowman) && !leave_centre(world, snowman)) {
        return;
    }
    snowman->progress += step;
    while (snowman->progress >= CELL_SIZE) {
        snowman->cell = cell_step(snowman->cell, snowman->way);
        snowman->progress = leave_centre(world, snowman) ? snowman->progress - CELL_SIZE : 0;
    }
}

static Point clamp_axes(Point point, Fixed most) {
    return (Point){int_clamp(point.x, -most, most), int_clamp(point.z, -most, most)};
}

static Fixed most_lean(const World *world, Point target) {
    Fixed usual = world->rules.snowmen.lean;
    return usual > 0 && world->has_ingredients &&
                   ground_joint_is_free(&world->level.maze, joint_nearest(target))
               ? OPEN_LEAN
               : usual;
}

// The lean is limited along each axis, which keeps him out of the walls and still reaches corners.
static Point wanted_lean(const World *world, const Snowman *snowman) {
    bool leans = is_angry(world, snowman) || snowman->task == TASK_AMBUSH;
    if (!leans || !player_set_has(&world->present, snowman->target)) {
        return (Point){0, 0};
    }
    const Player *target = &world->players[snowman->target];
    Point track = track_place(snowman);
    if (!player_state_is_exposed(player_state(world, target)) ||
        !point_is_near(target->mover.position, track, LEAN_RANGE)) {
        return (Point){0, 0};
    }
    return clamp_axes(point_subtract(target->mover.position, track),
                      most_lean(world, target->mover.position));
}

// Only a lean in the open can bring him against a wall or an obstacle.
static Point leaning_place(const World *world, const Snowman *snowman) {
    Point place = point_add(track_place(snowman), snowman->lean);
    if (point_equal(snowman->lean, clamp_axes(snowman->lean, world->rules.snowmen.lean))) {
        return place;
    }
    const Maze *maze = &world->level.maze;
    Fixed radius = entity_traits(snowman->kind).radius;
    return walls_clear_place(maze, obstacles_clear_place(maze, place, radius, false), radius);
}

static void publish(World *world, EntityId id) {
    const Snowman *snowman = snowman_of(world, id);
    Point place = leaning_place(world, snowman);
    *snowman_history(&world->snowmen, id, world->now) = place;
    if (snowman->task == TASK_MELTED) {
        cell_index_remove(world->index, id);
        return;
    }
    static const int task_flags[TASK_MELTED] = {[TASK_STALK] = SNOWMAN_STALKING,
                                                [TASK_AMBUSH] = SNOWMAN_AMBUSHING,
                                                [TASK_FLEE] = SNOWMAN_FLEEING,
                                                [TASK_SLEEP] = SNOWMAN_ASLEEP};
    int flags = task_flags[snowman->task] | (is_angry(world, snowman) ? SNOWMAN_ANGRY : 0) |
                (world->now < snowman->stun_ends ? SNOWMAN_STUNNED : 0);
    cell_index_put(world->index, LAYER_SNOWMEN,
                   (Entity){.id = id,
                            .kind = (uint8_t)snowman->kind,
                            .flags = (uint16_t)flags,
                            .player = has_goal(snowman) ? snowman->target : NOBODY,
                            .position = place,
                            .yaw = (Angle)(snowman->way * QUARTER_TURN)});
}

static bool is_loud(const World *world, const Player *player) {
    return player_is_loud(world, player) && player_state_is_exposed(player_state(world, player));
}

static PlayerId sprinter_in(const World *world, Cell cell) {
    EntityId near[MAX_SPRINTERS_CHECKED];
    int count = cell_index_near(world->index, LAYER_PLAYERS, cell_centre(cell), 0, near,
                                MAX_SPRINTERS_CHECKED);
    for (int i = 0; i < count; i++) {
        if (is_loud(world, &world->players[near[i]])) {
            return near[i];
        }
    }
    return count > 0 ? near[0] : NOBODY;
}

static void turn_angry_if_heard(World *world, EntityId id) {
    Snowman *snowman = snowman_of(world, id);
    Cell cell = cell_of(snowman_place(world, id, world->now - 1));
    if (route_steps(world->snowmen.noise, cell) != ROUTE_UNREACHED &&
        world->now >= snowman->stun_ends) {
        snowman->noise = route_goal(world->snowmen.noise, cell);
        snowman->target = has_goal(snowman) ? snowman->target : sprinter_in(world, snowman->noise);
        snowman->anger_ends = world->now + world_ticks(world, world->rules.snowmen.anger_ms);
    }
}

// One search spreads the noise of all the sprinters, and each snowman looks his cell up in it.
static void hear_sprints(World *world) {
    Snowmen *snowmen = &world->snowmen;
    if (snowmen->count == 0 || !world_every(world, LISTENING_PERIOD_MS)) {
        return;
    }
    int sprinters = 0;
    FOR_EACH_PLAYER(player, world) {
        if (is_loud(world, player)) {
            // The index must agree about the cell, or the sprinter would not be found in it.
            player_publish(world, player);
            snowmen->noise_sources[sprinters++] = cell_of(player->mover.position);
        }
    }
    snowmen->all_hurried = sprinters > 0 && world->rules.shared.any_sprint_hurries;
    int steps = world->rules.shared.hearing_steps;
    if (steps > 0) {
        route_field_spread(snowmen->noise, snowmen->noise_sources, sprinters, steps);
        for (int i = 0; sprinters > 0 && i < snowmen->count; i++) {
            turn_angry_if_heard(world, (EntityId)(FIRST_SNOWMAN_ID + i));
        }
    }
}

void snowmen_tick(World *world) {
    hear_sprints(world);
    const SharedRules *rules = &world->level.rules;
    int rate = world_tick_rate(world);
    Fixed calm_step = fixed_scale(rules->snowman_speed, 1, rate);
    Fixed hurried_step = fixed_scale(rules->snowman_hurried_speed, 1, rate);
    Fixed lean_step = fixed_scale(LEAN_SPEED, 1, rate);
    for (int i = 0; i < world->snowmen.count; i++) {
        Snowman *snowman = &world->snowmen.all[i];
        bool hurries = world->snowmen.all_hurried || is_angry(world, snowman);
        Fixed step = hurries ? hurried_step : calm_step;
        if (world->now < snowman->stun_ends || snowman->task == TASK_SLEEP ||
            snowman->task == TASK_MELTED || world_awaits_first_step(world)) {
            step = 0;
        }
        glide(world, snowman, step);
        snowman->velocity = along(snowman->way, step * rate);
        Point change = point_subtract(wanted_lean(world, snowman), snowman->lean);
        snowman->lean = point_add(snowman->lean, clamp_axes(change, lean_step));
        publish(world, (EntityId)(FIRST_SNOWMAN_ID + i));
    }
}

bool snowman_stun(World *world, EntityId id, int32_t milliseconds) {
    Snowman *snowman = snowman_of(world, id);
    if (world->now < snowman->stun_ends) {
        return false;
    }
    snowman->stun_ends = world->now + world_ticks(world, milliseconds);
    snowman->anger_ends = 0;
    return true;
}

static void turn_round(Snowman *snowman) {
    snowman->cell = cell_step(snowman->cell, snowman->way);
    snowman->way = direction_opposite(snowman->way);
    snowman->progress = CELL_SIZE - snowman->progress;
}

// One who is past the middle of the door goes on.
void snowmen_avoid_shut_doors(World *world) {
    for (int i = 0; i < world->snowmen.count; i++) {
        Snowman *snowman = &world->snowmen.all[i];
        if (snowman->progress > 0 && snowman->progress < CELL_SIZE / 2 &&
            !is_way_open(world, snowman)) {
            turn_round(snowman);
        }
    }
}

static void turn_round_if_better(World *world, Snowman *snowman) {
    Cell ahead = cell_step(snowman->cell, snowman->way);
    search_from_goal(world, snowman);
    if (is_way_open(world, snowman) && distance_from_goal(world, snowman, snowman->cell) <
                                           distance_from_goal(world, snowman, ahead)) {
        turn_round(snowman);
    }
}

void snowman_assign(World *world, EntityId id, SnowmanOrder order) {
    Snowman *snowman = snowman_of(world, id);
    bool is_new = snowman->task != order.task;
    snowman->task = order.task;
    snowman->goal = order.goal;
    snowman->target = order.target;
    snowman->task_ends = (snowman->stun_ends > world->now ? snowman->stun_ends : world->now) +
                         world_ticks(world, order.milliseconds);
    // An ambusher who spun round beside a player would give no warning.
    if (is_new && order.task != TASK_AMBUSH) {
        turn_round_if_better(world, snowman);
    }
}

void snowman_put(World *world, EntityId id, Cell cell) {
    Snowman *snowman = snowman_of(world, id);
    snowman->cell = cell;
    snowman->progress = 0;
    unsigned exits = snowman_exits(world, cell);
    snowman->way = exits != 0 ? choose_exit(world, snowman, exits) : NORTH;
    publish(world, id);
}

void snowman_melt(World *world, EntityId id) {
    Snowman *snowman = snowman_of(world, id);
    snowman->task = TASK_MELTED;
    snowman->task_ends = world->now + world_ticks(world, MELTED_MS);
    snowman_put(world, id, world->passages[random_below(&world->random, world->passage_count)]);
}
