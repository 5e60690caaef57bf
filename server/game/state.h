// All of the world's state and its list of events. Only files within server/game include it.
//
// Calls among them go one way: world.c runs the tick and calls match.c and levels.c, those call
// the files that hold the rules, and those call players.c and the cell index. The one call back is
// from players.c, so that a player who is moved leaves the comet behind.
#pragma once

#include "common/base/memory.h"
#include "common/maze/blueprint.h"
#include "common/maze/route.h"
#include "common/motion/ball.h"
#include "common/motion/snowball.h"
#include "common/world/event.h"
#include "common/world/level.h"
#include "common/world/snapshot.h"
#include "server/game/index/cell_bits.h"
#include "server/game/index/cell_index.h"
#include "server/game/player_set.h"
#include "server/game/saved_player.h"

#include <stddef.h>

typedef struct World World;

typedef struct {
    PlayerId id;
    PlayerId followed;
    uint8_t epoch, placements;
    uint16_t buttons; // Those of the last input that was applied.
    Status status;
    bool is_in_crowd; // Whether the maze is sized for them. See crowd.h.
    Mover mover;
    int32_t idle_ticks;   // Ticks of play since the last input that changed anything.
    LongTick sprint_ends; // A little after the last sprinting input, to bridge gaps between inputs.
    LongTick checked_until; // The snowmen have been checked against this player up to here.
    Kit kit;
    uint8_t jolts;
    bool in_firelight;
    Direction heading;  // The way that they last went.
    LongTick steps_end; // Like `sprint_ends`, for any steps that can be heard.
    LongTick placed_at;
    LongTick immune_ends, torch_ends;
    Point resting_place; // They have stayed near it since `resting_since`.
    LongTick resting_since;
    Point last_footprint;
    SavedPlayer saved;
    // What sight_interest gave for its centre, in the maze numbered `interest_maze`. Only a cache.
    uint32_t interest_maze;
    CellWindow interest;
} Player;

// What a snowman is doing. Under the rules of 1.0 he only ever roams, calmly or toward a sprint.
typedef enum {
    TASK_ROAM,
    TASK_PURSUE, // Angrily, to `goal`, which follows `target` if he has one.
    TASK_STALK,  // Angrily, to where he last saw `target`.
    TASK_AMBUSH, // To where `target` was going.
    TASK_FLEE,   // Away from `goal`.
    TASK_RETURN, // To his `post`.
    TASK_SLEEP,
    TASK_MELTED, // He is nowhere to be seen.
} SnowmanTask;

typedef struct {
    EntityKind kind;
    Cell cell; // The cell whose centre he passed last.
    Direction way;
    Fixed progress; // How far he has gone from that centre, along `way`.
    Point lean;
    Point velocity;
    Cell noise; // Where he last heard a sprint.
    PlayerId target;
    LongTick anger_ends, stun_ends;
    SnowmanTask task;
    LongTick task_ends;
    Cell goal;
    Cell post, prize; // Of a sleeper. If he has no prize, the two are the same.
} Snowman;

typedef struct {
    int count;
    Snowman *all;
    int history_length; // In ticks: a power of two.
    Point *history;     // A ring of rows, one for each recent tick, of where every snowman stood.
    RouteField *noise;
    RouteField *scratch; // For a search whose result is used at once.
    Cell *noise_sources; // Room for one for each player.
    bool all_hurried;
} Snowmen;

typedef struct {
    Ball ball;
    PlayerId pusher; // Who set it rolling. Reset when it stops or meets a snowman.
} PushedBall;

typedef struct {
    RouteField *field;
    bool is_current;
    LongTick fresh_until; // The earliest that it will be searched again.
} TokenGuide;

// A token that was taken, and will grow back.
typedef struct {
    Cell cell;
    LongTick due;
} Regrowth;

typedef struct {
    int count;
    Cell *cells;
    RouteField *nearest; // NULL where tokens are not carried.
    Maze unlit;          // The maze with the bonfires' cells walled off: where snowmen go.
} Bonfires;

typedef struct {
    Entity entity;       // Its id is NOBODY before it appears and after it is banked.
    LongTick changed_at; // When it appeared, landed, was taken or was dropped; 0 until it appears.
} Comet;

typedef struct {
    Snowball ball;
    PlayerId thrower; // NOBODY while the slot is unused.
    int32_t rewind;   // How many ticks in the past the thrower saw the others.
} ThrownSnowball;

typedef struct {
    ThrownSnowball *slots; // Used in turn, so that an id is not soon used again.
    int capacity, next, in_flight;
} Snowballs;

typedef struct {
    LongTick made, ends;
} Lifetime;

typedef struct {
    Lifetime *lifetimes; // Of the slots, which are used in turn.
    int used, next;
} Transients;

typedef struct {
    Point position;
    Fixed height;
} PastPlace;

// The numbers of players, as counted in the last tick.
typedef struct {
    int active;   // Taking part, and not idle.
    int uncaught; // Active, in the maze and not caught.
    int caught;
    int in_crowd;                             // Active, and counted for the size of the maze.
    int caught_with_score, others_with_score; // The others may be idle, ashore or watching.
    int runners, hunters; // Active and in the maze. Small hunters are in neither number.
    int small_hunters;
} Census;

// Players who arrive while a level is new, for whom its maze may be built again.
typedef struct {
    bool is_first_wave; // The world was empty, and the crowd has grown in every tick since.
    int crowd;          // The most active players since the maze was made.
    int32_t ticks_left; // Until the level stops being new. Each arrival starts the count again.
    bool admits_all;    // The game has only just begun, so every active player is in the crowd.
} Arrivals;

typedef struct {
    Cell cell;
    Cell start; // Where everyone sets out from.
    bool has_set_out, is_open, is_reached;
} WayOut;

typedef struct {
    int32_t alone_ms; // The par time for one player, or 0 if there is none.
    int players;      // The most who have been active at once in this level.
} Par;

// The level that comes next.
typedef struct {
    int32_t number; // 0 while none is planned.
    bool new_match;
    int given_index;     // Of its maze among the given ones, or -1. It is set with the blueprint.
    Blueprint blueprint; // Made a tick ahead, to spread the work. It has no cells until then.
    // These two are filled in with the blueprint.
    Date date; // Of a daily maze.
    Lesson lesson;
} LevelPlan;

struct World {
    Rules rules;
    Random random;
    LongTick now;

    Level level;
    Blueprint blueprint; // What the level was made from. Its doors never change.
    bool has_plain_maze; // What blueprint_is_plain says of it.
    Doors doors;
    uint32_t match_number, maze_number; // These count every match and every maze.
    uint32_t podiums;                   // Counts the matches that were played to their end.
    uint32_t podiums_at_restart;
    BlueprintList given; // Empty if the mazes are generated.
    int given_index;     // Of this level's maze, or -1.
    int32_t lobby_ms;
    Phase phase;
    LongTick phase_ends;
    int64_t played_ticks; // Ticks of this level in which somebody was in the game.
    int32_t misfit_ticks; // Ticks for which the maze has been the wrong size for the crowd.
    Arrivals arrivals;
    bool counts_bystanders;     // They are so many that the maze is sized for them too.
    bool has_progress;          // A level of this match has been cleared.
    int32_t stalled_ticks;      // Ticks for which somebody has been out and no token taken.
    int32_t tokens_left_before; // In the last tick.
    bool sets_records;
    bool has_ingredients; // Whether the rules or the maze have anything that 1.0 did not have.
    LevelPlan plan;
    Date today; // The daily maze that a new run plays, or NO_DATE for random mazes.
    WayOut way_out;
    Par par;

    // The cells that can be walked in, but for the bonfires', in random order. The first
    // `token_total` began with a token. Those after the first `free_passages` hold something else
    // that the blueprint has put there.
    Cell *passages;
    int passage_count, free_passages;
    Cell *starts; // Where players begin, in turn.
    int start_count;
    int pickup_count;
    int64_t spawn_turn;
    CellBits tokens;
    int32_t tokens_left;
    Cell *token_cells; // May still list tokens that were taken: see tokens_list.
    int tokens_listed;
    PlayerId last_receiver; // The last player to whom a token was moved.
    Regrowth *regrowths;    // A ring with room for every token, or NULL if they do not grow back.
    int first_regrowth, regrowth_count;
    TokenGuide guide;

    int max_players;
    Player *players; // By id.
    PlayerSet present, vacant;
    PlayerSet in_maze; // Those whom a watcher can follow.
    uint32_t last_unique_id;
    Census census;

    Snowmen snowmen;
    int ball_count;
    PushedBall balls[MAX_BALLS]; // The beach balls, then the marbles.
    Mover buggy;                 // Meaningful while nobody drives it.
    PlayerId driver;

    uint32_t appointments; // How many hunters have been appointed.
    Bonfires bonfires;
    Comet comet;
    Snowballs snowballs;
    Transients transients;
    PastPlace *player_history; // Like the snowmen's, with a column for each id.

    CellIndex *index;
    Event *events;
    int event_count, event_capacity;
};

// Visits the players by rising id.
#define FOR_EACH_PLAYER(player, world)                                                             \
    for (Player * (player) = world_next_player(world, NOBODY); (player) != NULL;                   \
         (player) = world_next_player(world, (player)->id))

static inline Player *world_next_player(const World *world, PlayerId after) {
    PlayerId id = player_set_next(&world->present, after);
    return id == NOBODY ? NULL : &world->players[id];
}

static inline int32_t world_ticks(const World *world, int32_t milliseconds) {
    return rules_ticks(&world->rules, milliseconds);
}

static inline int32_t world_tick_rate(const World *world) {
    return world->rules.shared.move.tick_rate;
}

// Whether this is one of the ticks that come once in that time.
static inline bool world_every(const World *world, int32_t milliseconds) {
    return world->now % world_ticks(world, milliseconds) == 0;
}

static inline bool world_has_rounds(const World *world) {
    return world->rules.shared.round_ms > 0;
}

static inline bool world_has_way_out(const World *world) {
    return world->rules.maze.has_way_out && !world_has_rounds(world);
}

// The clock and the snowmen of a level with a way out wait until somebody takes a step.
static inline bool world_awaits_first_step(const World *world) {
    return world->level.has_way_out && !world->way_out.has_set_out;
}

// The number of players whose room is enough for everyone, if bystanders get only a little.
static inline int world_least_room(const World *world) {
    enum { BYSTANDERS_PER_PLAYER = 8 };
    return (world->census.active + BYSTANDERS_PER_PLAYER - 1) / BYSTANDERS_PER_PLAYER;
}

// The number of players that a maze is made for.
static inline int world_crowd(const World *world) {
    const Census *census = &world->census;
    if (world_has_rounds(world) || world->arrivals.admits_all) {
        return census->active;
    }
    return int_max(census->in_crowd,
                   world->counts_bystanders ? world_least_room(world) : int_min(census->active, 1));
}

// The daily maze that a new run would play, or NO_DATE. A host's own mazes take its place.
static inline Date world_daily_date(const World *world) {
    return world->given.count == 0 ? world->today : NO_DATE;
}

// The daily maze is the same for any crowd.
static inline int world_maze_side(const World *world, int level, Date date) {
    return rules_maze_side(&world->rules, level, date != NO_DATE ? 1 : world_crowd(world));
}

static inline int32_t world_played_ms(const World *world) {
    int64_t milliseconds = world->played_ticks * 1000 / world_tick_rate(world);
    return (int32_t)(milliseconds < INT32_MAX ? milliseconds : INT32_MAX);
}

static inline int64_t world_round_ticks_left(const World *world) {
    return world_ticks(world, world->rules.shared.round_ms) - world->played_ticks;
}

static inline bool world_has_blizzard(const World *world) {
    return world_has_rounds(world) && world->rules.shared.blizzard_ms > 0 &&
           world->phase == PHASE_PLAYING &&
           world_round_ticks_left(world) <= world_ticks(world, world->rules.shared.blizzard_ms);
}

// What tokens worth so many points pay at this moment.
static inline int32_t world_pay(const World *world, int32_t points) {
    return world_has_blizzard(world) ? BLIZZARD_PAY_FACTOR * points : points;
}

static inline void world_emit(World *world, Event event) {
    if (world->event_count == world->event_capacity) {
        world->event_capacity = int_max(64, 2 * world->event_capacity);
        world->events = memory_resize(world->events, world->event_capacity, sizeof(Event));
    }
    world->events[world->event_count++] = event;
}
