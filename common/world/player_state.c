#include "common/world/player_state.h"

#include "common/maze/ground.h"

Status player_state_status_after_move(PlayerState player, const Maze *maze) {
    Cell cell = cell_of(player.position);
    if (phase_is_ashore(player.phase)) {
        return player.status;
    }
    if (player.status == STATUS_PLAYING && cell_is_ashore(cell)) {
        return STATUS_ASHORE;
    }
    return player.status == STATUS_ASHORE && maze_contains(maze, cell) ? STATUS_PLAYING
                                                                       : player.status;
}

static bool within_a_step(const Maze *maze, Cell a, Cell b) {
    for (Direction way = NORTH; way <= WEST; way++) {
        if ((ground_ways(maze, a, TRAVELLER_SNOWMAN) >> way & 1) != 0 &&
            cell_equal(cell_step(a, way), b)) {
            return true;
        }
    }
    return cell_equal(a, b);
}

bool player_state_is_cornered(PlayerState player, const Level *level, Point snowman) {
    return player_state_can_be_caught(player, &level->rules) &&
           within_a_step(&level->maze, cell_of(player.position), cell_of(snowman));
}

bool player_state_touches(PlayerState player, const SharedRules *rules, Point from, Point target) {
    return sweep_touches(point_subtract(from, target), point_subtract(player.position, target),
                         rules->pickup_radius);
}

bool player_state_takes_token(PlayerState player, const SharedRules *rules, Point from, Cell cell) {
    if (!player_state_is_in_play(player) || !player_state_has_room(player, rules) ||
        rules->collecting == COLLECT_CHESTS) {
        return false;
    }
    return rules->collecting == COLLECT_BY_ENTERING
               ? cell_equal(cell_of(player.position), cell)
               : player_state_touches(player, rules, from, cell_centre(cell));
}

bool player_state_can_board(PlayerState player, Point buggy) {
    return player.stance == STANCE_WALKING && player.height < WALL_HEIGHT &&
           cell_is_ashore(cell_of(player.position)) &&
           point_is_near(player.position, buggy, BUGGY_REACH);
}

bool player_state_can_pull_lever(PlayerState player, const Maze *maze, Doors doors) {
    return player_state_is_in_play(player) && doors.swap_tick == 0 &&
           ground_at(maze, cell_of(player.position)).fitting == FITTING_LEVER;
}

static int effect_flags(const Mover *mover) {
    return (mover->stagger > 0 ? PLAYER_STAGGERED : 0) | (mover->slide > 0 ? PLAYER_SLIDING : 0) |
           (mover->cocoa > 0 ? PLAYER_COCOA : 0) |
           (mover->tunnels % 2 != 0 ? PLAYER_TUNNELLED : 0) |
           (mover->side != SIDE_RUNNER ? PLAYER_HUNTER : 0) |
           (mover->side == SIDE_SMALL_HUNTER ? PLAYER_SMALL : 0);
}

Entity player_entity(PlayerId id, Status status, bool shielded, const Mover *mover) {
    bool flies = mover->stance == STANCE_FLYING || mover->stance == STANCE_GHOST;
    bool drives = mover->stance == STANCE_DRIVING;
    return (Entity){
        .id = id,
        .kind = ENTITY_PLAYER,
        .flags = (uint16_t)((status == STATUS_FROZEN ? PLAYER_FROZEN : 0) |
                            (shielded ? PLAYER_SHIELDED : 0) | (flies ? PLAYER_FLYING : 0) |
                            (drives ? PLAYER_DRIVING : 0) | effect_flags(mover)),
        .position = mover->position,
        .height = mover->height,
        .yaw = drives ? mover->heading : mover->yaw,
        .tilt = mover->pitch,
    };
}
