#include "server/game/ingredients/snowman_tasks.h"

#include "common/motion/walls.h"
#include "server/game/ingredients/prizes.h"
#include "server/game/players.h"
#include "server/game/snowmen.h"

enum {
    STALKER_SIGHT = 4, // In cells.
    STALKER_MEMORY_MS = 1200,
    AMBUSHER_RANGE = 4 * CELL_SIZE,
    AMBUSH_LEAD = 3, // In cells ahead of the player.
    AMBUSH_MS = 4000,
    AMBUSH_REST_MS = 3000,
    SLEEPER_HEARING = 4 * CELL_SIZE / 3, // For mere footsteps.
    TORCH_RANGE = 3 * CELL_SIZE,
    FLIGHT_MS = 1000,
    BURST_HEARING_STEPS = 4,
    STILLNESS_CHECK_MS = 1000,
    CLEAR_TO_RETURN = 2 * CELL_SIZE, // A melted snowman forms again only this far from everyone.
    MAX_PLAYERS_NEAR = 32,
};

typedef bool PlayerTest(const World *world, const Player *player);

static Point place_of(const World *world, EntityId id) {
    return snowman_place(world, id, world->now);
}

static bool is_exposed(const World *world, const Player *player) {
    return player_state_is_exposed(player_state(world, player));
}

static bool is_walking(const World *world, const Player *player) {
    return is_exposed(world, player) && player_steps_are_heard(world, player);
}

// The nearest player within `range`, as the crow flies, who passes the test. NULL if there is none.
static const Player *nearest_player(const World *world, Point place, Fixed range,
                                    PlayerTest *test) {
    EntityId ids[MAX_PLAYERS_NEAR];
    int count = cell_index_near(world->index, LAYER_PLAYERS, place, range, ids, MAX_PLAYERS_NEAR);
    const Player *nearest = NULL;
    int64_t least = (int64_t)range * range;
    for (int i = 0; i < count; i++) {
        const Player *player = player_of(world, ids[i]);
        int64_t distance = point_distance_squared(place, player->mover.position);
        if (distance < least && test(world, player)) {
            nearest = player;
            least = distance;
        }
    }
    return nearest;
}

static void go_for(World *world, EntityId id, SnowmanTask task, const Player *player,
                   int32_t milliseconds) {
    snowman_assign(world, id,
                   (SnowmanOrder){task, cell_of(player->mover.position), player->id, milliseconds});
}

// He looks ahead and down the side corridors, but not behind him.
static void stalker_notice(World *world, EntityId id) {
    const Snowman *snowman = snowman_of(world, id);
    for (Direction way = NORTH; way <= WEST && snowman->task != TASK_PURSUE; way++) {
        Cell cell = cell_of(place_of(world, id));
        bool looks = way != direction_opposite(snowman->way) || snowman->task == TASK_STALK;
        for (int steps = 0;
             looks && steps < STALKER_SIGHT && maze_is_open(&world->bonfires.unlit, cell, way);
             steps++) {
            cell = cell_step(cell, way);
            const Player *seen =
                nearest_player(world, cell_centre(cell), CELL_SIZE * 9 / 16, is_exposed);
            if (seen != NULL) {
                go_for(world, id, TASK_STALK, seen, STALKER_MEMORY_MS);
                return;
            }
        }
    }
}

// Where the player will be if they go straight on where they can, and follow the corridor's bends.
static Cell cell_ahead_of(const Maze *maze, const Player *player) {
    Cell cell = cell_of(player->mover.position);
    Direction way = player->heading;
    for (int steps = 0; steps < AMBUSH_LEAD; steps++) {
        unsigned onward =
            ground_ways(maze, cell, TRAVELLER_RUNNER) & ~(1U << direction_opposite(way));
        if ((onward >> way & 1) == 0) {
            if (__builtin_popcount(onward) != 1) {
                break;
            }
            way = (Direction)__builtin_ctz(onward);
        }
        cell = ground_step(maze, cell, way);
    }
    return cell;
}

// He keeps to his guess for a while, which is why doubling back shakes him off.
static void ambusher_notice(World *world, EntityId id) {
    const Snowman *snowman = snowman_of(world, id);
    if (snowman->task != TASK_ROAM ||
        world->now < snowman->task_ends + world_ticks(world, AMBUSH_REST_MS)) {
        return;
    }
    const Player *player = nearest_player(world, place_of(world, id), AMBUSHER_RANGE, is_walking);
    if (player != NULL) {
        Cell goal = cell_ahead_of(&world->bonfires.unlit, player);
        snowman_assign(world, id, (SnowmanOrder){TASK_AMBUSH, goal, player->id, AMBUSH_MS});
    }
}

static void sleeper_notice(World *world, EntityId id) {
    Snowman *snowman = snowman_of(world, id);
    Point place = place_of(world, id);
    bool is_restless = world->now < snowman->anger_ends || world_has_blizzard(world);
    if ((snowman->task == TASK_SLEEP || snowman->task == TASK_RETURN) && is_restless) {
        snowman->task = TASK_ROAM;
    } else if (snowman->task == TASK_SLEEP) {
        const Player *player = nearest_player(world, place, SLEEPER_HEARING, is_walking);
        if (player != NULL &&
            walls_allow_sight(&world->level.maze, place, player->mover.position)) {
            snowman_tasks_provoke(world, id, player);
        }
    } else if (snowman->task == TASK_ROAM && !is_restless) {
        snowman_assign(world, id, (SnowmanOrder){.task = TASK_RETURN, .goal = snowman->post});
    } else if (snowman->task == TASK_RETURN && cell_equal(snowman->cell, snowman->post)) {
        snowman->task = TASK_SLEEP;
        prizes_renew(world, snowman);
    }
}

// What each character watches for. The drifter has no row.
static void (*const notices[ENTITY_KIND_COUNT])(World *world, EntityId id) = {
    [ENTITY_STALKER] = stalker_notice,
    [ENTITY_AMBUSHER] = ambusher_notice,
    [ENTITY_SLEEPER] = sleeper_notice,
};

static void end_or_follow_task(World *world, EntityId id) {
    Snowman *snowman = snowman_of(world, id);
    if (snowman->task == TASK_RETURN || snowman->task == TASK_SLEEP) {
        return;
    }
    if (world->now >= snowman->task_ends) {
        bool must_wait =
            snowman->task == TASK_MELTED &&
            nearest_player(world, place_of(world, id), CLEAR_TO_RETURN, is_exposed) != NULL;
        snowman->task = must_wait ? TASK_MELTED : TASK_ROAM;
    } else if (snowman->task == TASK_PURSUE && player_set_has(&world->present, snowman->target)) {
        snowman->goal = cell_of(player_of(world, snowman->target)->mover.position);
    }
}

static void think(World *world, EntityId id) {
    Snowman *snowman = snowman_of(world, id);
    end_or_follow_task(world, id);
    if (snowman->task == TASK_MELTED) {
        return;
    }
    Point place = place_of(world, id);
    const Player *torch = nearest_player(world, place, TORCH_RANGE, player_has_torch);
    if (torch != NULL && snowman->task != TASK_SLEEP) {
        go_for(world, id, TASK_FLEE, torch, FLIGHT_MS);
    } else if (notices[snowman->kind] != NULL && snowman->task != TASK_FLEE) {
        notices[snowman->kind](world, id);
    }
    if (world_has_blizzard(world) && snowman->task == TASK_ROAM) {
        const Player *nearest = nearest_player(world, place, 2 * CELL_SIZE, is_exposed);
        snowman->target = nearest != NULL ? nearest->id : NOBODY; // He leans at them.
    }
}

// The snowman who is after the player already keeps at it. Otherwise the nearest free one sets out.
static void draw_snowman_to(World *world, const Player *player) {
    EntityId ids[MAX_SNOWMEN_NEAR];
    int count = cell_index_near(world->index, LAYER_SNOWMEN, player->mover.position,
                                SIGHT_RADIUS * CELL_SIZE, ids, MAX_SNOWMEN_NEAR);
    EntityId chosen = NOBODY;
    int64_t least = INT64_MAX;
    for (int i = 0; i < count; i++) {
        const Snowman *snowman = snowman_of(world, ids[i]);
        bool is_coming = snowman->task == TASK_PURSUE && snowman->target == player->id;
        int64_t distance =
            is_coming ? 0 : point_distance_squared(player->mover.position, place_of(world, ids[i]));
        if ((is_coming || snowman->task == TASK_ROAM) && distance < least) {
            chosen = ids[i];
            least = distance;
        }
    }
    if (chosen != NOBODY) {
        go_for(world, chosen, TASK_PURSUE, player, 2 * STILLNESS_CHECK_MS);
    }
}

void snowman_tasks_tick(World *world) {
    for (int i = 0; world_every(world, LISTENING_PERIOD_MS) && i < world->snowmen.count; i++) {
        think(world, (EntityId)(FIRST_SNOWMAN_ID + i));
    }
    if (world_every(world, STILLNESS_CHECK_MS)) {
        FOR_EACH_PLAYER(player, world) {
            if (player_is_still(world, player)) {
                draw_snowman_to(world, player);
            }
        }
    }
}

void snowman_tasks_provoke(World *world, EntityId id, const Player *player) {
    go_for(world, id, TASK_PURSUE, player, world->rules.snowmen.anger_ms);
}

void snowman_tasks_hear(World *world, Point place) {
    Cell cell = cell_of(place);
    EntityId ids[MAX_SNOWMEN_NEAR];
    int count = cell_index_near(world->index, LAYER_SNOWMEN, place, BURST_HEARING_STEPS * CELL_SIZE,
                                ids, MAX_SNOWMEN_NEAR);
    route_field_spread(world->snowmen.scratch, &cell, 1, BURST_HEARING_STEPS);
    int hearers = 0;
    for (int i = 0; i < count; i++) {
        if (snowman_of(world, ids[i])->task != TASK_FLEE &&
            route_steps(world->snowmen.scratch,
                        cell_of(snowman_place(world, ids[i], world->now))) != ROUTE_UNREACHED) {
            ids[hearers++] = ids[i];
        }
    }
    for (int i = 0; i < hearers; i++) {
        snowman_assign(world, ids[i],
                       (SnowmanOrder){TASK_PURSUE, cell, NOBODY, world->rules.snowmen.anger_ms});
    }
}
