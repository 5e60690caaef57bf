// One input of one player, and all that follows from where it takes them.
#include "server/game/balls.h"
#include "server/game/catching.h"
#include "server/game/driving.h"
#include "server/game/freezing.h"
#include "server/game/hearing.h"
#include "server/game/players.h"
#include "server/game/tokens.h"

static bool shows_life(const Player *player, Input input) {
    return input.forward != 0 || input.right != 0 || input.buttons != player->buttons ||
           input.yaw != player->mover.yaw;
}

// One can pass between the maze and the shore through the gate, or over the wall.
static void follow_crossing(World *world, Player *player) {
    Cell cell = cell_of(player->mover.position);
    if (world->phase == PHASE_PODIUM) {
        return;
    }
    if (player->status == STATUS_PLAYING && cell_is_ashore(cell)) {
        player->status = STATUS_ASHORE;
    } else if (player->status == STATUS_ASHORE && maze_contains(&world->level.maze, cell)) {
        player->status = STATUS_PLAYING;
    }
}

void world_apply_input(World *world, PlayerId id, TimedInput input) {
    Player *player = player_of(world, id);
    if (input.epoch != player->epoch || player->status == STATUS_WATCHING) {
        return;
    }
    if (shows_life(player, input.input)) {
        player->still_ticks = 0;
    }
    bool uses = (input.input.buttons & ~player->buttons & BUTTON_USE) != 0;
    player->buttons = input.input.buttons;

    Point from = player->mover.position;
    mover_step(&player->mover, input.input, &world->level.maze, &world->rules.shared.move);
    if (input_sprints(input.input) && player->mover.stance == STANCE_WALKING) {
        player->sprint_ends = world->now + 1 + world_ticks(world, LISTENING_PERIOD_MS);
    }
    if (player_is_flying(player)) {
        world->sets_records = false;
    }
    follow_crossing(world, player);

    balls_meet_player(world, player, from);
    if (player_is_in_play(world, player)) {
        tokens_collect(world, player, from);
        freezing_rescue(world, player);
    }
    catching_judge(world, player, from, input.seen);
    if (uses) {
        driving_use(world, player);
    }
}
