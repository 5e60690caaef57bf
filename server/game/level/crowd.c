#include "server/game/level/crowd.h"

#include "server/game/level/levels.h"

enum {
    // Each of these is the area that the crowd calls for, as a percentage of the maze's own.
    // A tight maze is rebuilt once, when the players have finished arriving.
    TIGHT_PERCENT = 105,
    // A maze that has been outgrown or deserted for MISFIT_MS is rebuilt. The two limits are far
    // apart, so that the new maze is not near either of them.
    OUTGROWN_PERCENT = 300,
    DESERTED_PERCENT = 25,
    // A swamped maze is rebuilt at once, because nobody can play in it and it costs much traffic.
    SWAMPED_PERCENT = 1600,
    MISFIT_MS = 3000,       // Long enough for a player who dropped out to return.
    FAIR_SHARE_DIVISOR = 4, // A fair share is at least this part of the mean.
};

void crowd_finish_level(World *world) {
    int takers = 0;
    int64_t taken = 0;
    FOR_EACH_PLAYER(player, world) {
        takers += player->saved.level.tokens > 0;
        taken += player->saved.level.tokens;
    }
    FOR_EACH_PLAYER(player, world) {
        int64_t tokens = player->saved.level.tokens;
        player->is_in_crowd = tokens > 0 && tokens * FAIR_SHARE_DIVISOR * takers >= taken;
    }
    world->arrivals.admits_all = false;
}

typedef enum { MAZE_FITS, MAZE_TIGHT, MAZE_OUTGROWN, MAZE_SWAMPED, MAZE_DESERTED } MazeFit;

static MazeFit maze_fit(const World *world, bool is_new) {
    // A given maze has the size that its author chose, whatever the crowd.
    if (world_crowd(world) == 0 || world->given_index >= 0) {
        return MAZE_FITS;
    }
    int side = world_maze_side(world, world->level.number, world->level.date);
    int wanted = 100 * side * side;
    int area = world->level.maze.width * world->level.maze.height;
    if (wanted >= SWAMPED_PERCENT * area) {
        return MAZE_SWAMPED;
    }
    if (wanted <= DESERTED_PERCENT * area) {
        // A smaller maze must be less work than finishing this one.
        bool saves_work =
            (int64_t)world->tokens_left * 100 * area > (int64_t)world->level.token_total * wanted;
        return saves_work ? MAZE_DESERTED : MAZE_FITS;
    }
    // A crowd soon takes the last few tokens, and the next level will fit it.
    bool nearly_done = !is_new && world->tokens_left < world->level.token_total / 4;
    if (wanted < TIGHT_PERCENT * area || nearly_done) {
        return MAZE_FITS;
    }
    return wanted >= OUTGROWN_PERCENT * area ? MAZE_OUTGROWN : MAZE_TIGHT;
}

static void rebuild_level(World *world) {
    world->plan = (LevelPlan){.number = world->level.number};
    levels_prepare(world);
}

// Bystanders count once they would swamp the players' maze. They then go on counting until most of
// them have gone, or one who came and went could have the maze rebuilt each time.
static void weigh_bystanders(World *world) {
    int percent = world->counts_bystanders ? OUTGROWN_PERCENT : SWAMPED_PERCENT;
    world->counts_bystanders =
        100 * world_least_room(world) >= percent * int_max(world->census.in_crowd, 1);
}

void crowd_fit_maze(World *world) {
    weigh_bystanders(world);
    Arrivals *arrivals = &world->arrivals;
    bool grew = world_crowd(world) > arrivals->crowd;
    bool is_new = arrivals->ticks_left > 0;
    arrivals->crowd = int_max(arrivals->crowd, world_crowd(world));
    if (is_new) {
        arrivals->ticks_left = grew ? world_ticks(world, ARRIVAL_GAP_MS) : arrivals->ticks_left - 1;
    }
    if (!is_new && world->tokens_left < world->level.token_total) {
        arrivals->admits_all = false;
    }
    // The first wave has only just appeared, so it loses nothing by a rebuild.
    bool first_wave_ends = arrivals->is_first_wave && !grew;
    arrivals->is_first_wave = arrivals->is_first_wave && grew;

    MazeFit fit = maze_fit(world, is_new);
    bool misfits = fit == MAZE_OUTGROWN || fit == MAZE_DESERTED;
    bool lacks_room = is_new && (fit == MAZE_TIGHT || fit == MAZE_OUTGROWN);
    world->misfit_ticks = misfits ? world->misfit_ticks + 1 : 0;
    if (fit == MAZE_SWAMPED || world->misfit_ticks > world_ticks(world, MISFIT_MS) ||
        (first_wave_ends && (misfits || lacks_room))) {
        rebuild_level(world);
    } else if (lacks_room && arrivals->ticks_left == 0) {
        rebuild_level(world);
        arrivals->ticks_left = 0; // Otherwise a trickle of players would never let a level settle.
    }
}
