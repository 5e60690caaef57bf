#include "client/hud/hints/hints.h"

#include "client/hud/map/map_area.h"
#include "client/view/proximity.h"
#include "common/maze/ground.h"
#include "common/motion/dimensions.h"
#include "common/motion/walls.h"

#define READING_SECONDS 6.0F
#define LEAST_SECONDS 3.0F
#define NEAR_UNITS 9.0F

static const Hint lesson_hints[LESSON_COUNT] = {
    [LESSON_NONE] = HINT_NONE,
    [LESSON_DRIFTER] = HINT_SNOWMAN,
    [LESSON_FENCE] = HINT_FENCE,
    [LESSON_STALKER] = HINT_STALKER,
    [LESSON_ICE] = HINT_ICE,
    [LESSON_SLEEPER] = HINT_SLEEPER,
    [LESSON_TUNNEL] = HINT_TUNNEL,
    [LESSON_AMBUSHER] = HINT_AMBUSHER,
    [LESSON_DEEP_SNOW] = HINT_DEEP_SNOW,
    [LESSON_DOOR] = HINT_DOOR,
};

void hints_begin_level(Hints *hints, const Level *level) {
    hints->current = HINT_NONE;
    hints->lesson_left = 0;
    if (level->lesson != LESSON_NONE) {
        hints->lesson = lesson_hints[level->lesson];
        hints->lesson_left = READING_SECONDS;
        hints->shown[hints->lesson] = READING_SECONDS;
    }
}

// The entity must have all of `flags`.
static bool is_near(const View *view, EntityKind kind, uint16_t flags, float reach) {
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (it->kind == kind && (it->flags & flags) == flags &&
            view_distance_to(view, it->position) < reach) {
            return true;
        }
    }
    return false;
}

// Whether an entity of that kind, with all of `flags`, is near and not behind a wall.
static bool is_in_sight(const View *view, EntityKind kind, uint16_t flags) {
    Point eye = point_under(view->subject.position);
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (it->kind == kind && (it->flags & flags) == flags &&
            view_distance_to(view, it->position) < 3 * NEAR_UNITS &&
            walls_allow_sight(&view->level->maze, eye, point_under(it->position))) {
            return true;
        }
    }
    return false;
}

// Sets the hints for the grounds in the player's cell and on its sides, and for the floors beyond.
static void note_grounds(const View *view, bool matters[HINT_NONE]) {
    const Maze *maze = &view->level->maze;
    Cell cell = cell_of(point_under(view->subject.position));
    if (!maze_contains(maze, cell) || maze->ground == NULL) {
        return;
    }
    bool runs = view->side == SIDE_RUNNER;
    matters[HINT_TUNNEL] = ground_at(maze, cell).fitting == FITTING_TUNNEL;
    for (Direction side = NORTH; side <= WEST; side++) {
        Barrier barrier = ground_barrier(maze, cell, side);
        Ground near =
            ground_at(maze, maze_is_open(maze, cell, side) ? cell_step(cell, side) : cell);
        matters[HINT_FENCE] |= view->side != SIDE_HUNTER && barrier == BARRIER_FENCE;
        matters[HINT_SHUT_DOOR] |= barrier_is_shut_door(barrier, maze->doors_swapped);
        matters[HINT_ICE] |= runs && near.floor == FLOOR_ICE;
        matters[HINT_DEEP_SNOW] |= runs && near.floor == FLOOR_DEEP_SNOW;
    }
}

static Hint most_pressing(const Hints *hints, const View *view, float danger, bool guided) {
    bool in_maze = !map_is_ashore(view->subject.position);
    bool in_play = player_state_is_in_play(view_player_state(view));
    bool runs = view->side == SIDE_RUNNER;
    bool at_risk = in_play && runs;
    bool matters[HINT_NONE] = {
        [HINT_STILLNESS] = at_risk && view->draws_snowmen && hints->walked >= 1,
        [HINT_STALKER] = at_risk && is_in_sight(view, ENTITY_STALKER, 0),
        [HINT_AMBUSHER] = at_risk && is_in_sight(view, ENTITY_AMBUSHER, 0),
        [HINT_SLEEPER] = at_risk && is_in_sight(view, ENTITY_SLEEPER, SNOWMAN_ASLEEP),
        [HINT_SNOWMAN] = danger > 0.1F && is_near(view, ENTITY_SNOWMAN, 0, 3 * NEAR_UNITS),
        [HINT_HUNTER] = !runs,
        [HINT_DOOR] = view->can_pull_lever,
        [HINT_SCOOP] = runs && view->level->rules.snowballs > 0 && view->snowballs == 0,
        [HINT_THROW] = runs && view->snowballs > 0 && is_in_sight(view, ENTITY_PLAYER, 0),
        [HINT_GIFT] = view->gift != GIFT_NONE,
        [HINT_JINGLE] = view->subject.load >= JINGLING_LOAD,
        [HINT_BANK] = view->subject.load > 0,
        [HINT_THAW] = at_risk && is_near(view, ENTITY_PLAYER, PLAYER_FROZEN, 3 * NEAR_UNITS),
        [HINT_MOVE] = hints->walked < 1,
        [HINT_COLLECT] = in_maze && runs && !view_way_out_is_open(view),
        [HINT_BUGGY] = proximity_uses_buggy(view),
        [HINT_ARROW] = guided,
        [HINT_SPRINT] = runs && (in_maze || view->level->rules.catching == CAUGHT_NEVER),
        [HINT_FLY] = view->level->rules.move.cheats,
        [HINT_MARBLE] = in_play && is_near(view, ENTITY_MARBLE, 0, NEAR_UNITS) &&
                        view->level->rules.catching != CAUGHT_NEVER,
        [HINT_MAP] = in_maze,
        [HINT_OTHER_PLAYERS] = view->standings.player_count > 1,
    };
    note_grounds(view, matters);
    for (int hint = 0; hint < HINT_NONE; hint++) {
        // These stay until the player has moved, has left the lever, or has got into the buggy.
        bool lasts = hint == HINT_MOVE || hint == HINT_DOOR ||
                     (hint == HINT_BUGGY && view->stance != STANCE_DRIVING);
        if (matters[hint] && (hints->shown[hint] < READING_SECONDS || lasts)) {
            return (Hint)hint;
        }
    }
    return HINT_NONE;
}

void hints_update(Hints *hints, const View *view, float danger, bool guided, float seconds) {
    bool is_free = view->phase == PHASE_PLAYING && !view->paused &&
                   (view->status == STATUS_PLAYING || view->status == STATUS_ASHORE);
    // The lesson stays for as long as the level waits for the first step.
    bool has_set_out = view->played_ms > 0 || view->par_ms == 0;
    hints->lesson_left -= has_set_out && !view->paused ? seconds : 0;
    hints->walked += view->subject.speed > 1 ? seconds : 0;
    Hint wanted = is_free ? most_pressing(hints, view, danger, guided) : HINT_NONE;
    // A hint stays long enough to be read, unless an urgent one is waiting.
    bool may_change = hints->age == 0 || hints->age >= LEAST_SECONDS || !is_free ||
                      hints->current == HINT_NONE || hints->current == HINT_BUGGY ||
                      (hints->current == HINT_GIFT && view->gift == GIFT_NONE) ||
                      (wanted <= HINT_SNOWMAN && hints->current > HINT_SNOWMAN) ||
                      wanted == HINT_BUGGY || wanted == HINT_DOOR;
    if (wanted != hints->current && may_change) {
        hints->current = wanted;
        hints->age = 0;
    }
    hints->age += seconds;
    if (hints->current != HINT_NONE) {
        hints->shown[hints->current] += seconds;
    }
}
