// The rules about one player that the server enforces and a client must know as well, in order to
// predict a pickup, show a prompt or grey out a button. Both sides call these functions.
#pragma once

#include "common/world/level.h"
#include "common/world/snapshot.h"

// What those rules go by. The server makes one from a Player, and a client from a Snapshot or a
// View.
typedef struct {
    Phase phase;
    Status status;
    Stance stance;
    bool shielded; // By a shield or a torch.
    bool in_firelight;
    Point position;
    Fixed height;
    Side side;
    int load;
} PlayerState;

// Whether the player is free to move in the corridors of a level that is being played.
static inline bool player_state_is_in_play(PlayerState player) {
    return player.phase == PHASE_PLAYING && player.status == STATUS_PLAYING &&
           player.height < WALL_HEIGHT;
}

// Whether snowmen take notice of the player.
static inline bool player_state_is_exposed(PlayerState player) {
    return player_state_is_in_play(player) && player.stance != STANCE_GHOST &&
           player.side == SIDE_RUNNER && !player.in_firelight;
}

static inline bool player_state_can_be_caught(PlayerState player, const SharedRules *rules) {
    return rules->catching != CAUGHT_NEVER && player_state_is_exposed(player) && !player.shielded;
}

// `bonfire` is the cell of the nearest one.
static inline bool firelight_reaches(const SharedRules *rules, Cell bonfire, Point place) {
    return rules->carry > 0 && point_is_near(place, cell_centre(bonfire), FIRELIGHT_RADIUS);
}

// The status after a move, which may have led through the gate or over the wall.
Status player_state_status_after_move(PlayerState player, const Maze *maze);

// Whether a snowman at that place is in the player's cell or one step from it, and could catch
// them. Leaving the maze would then be a way to dodge him, so it is refused.
bool player_state_is_cornered(PlayerState player, const Level *level, Point snowman);

// Whether the server grants REQUEST_SHORE or REQUEST_WATCH. Leaving is no way out of the ice or
// away from a snowman, and by watching, a hunter would learn where the runners are.
static inline bool player_state_may_leave(PlayerState player, bool is_cornered, bool to_watch) {
    bool would_spy = to_watch && player.phase == PHASE_PLAYING && player.side != SIDE_RUNNER;
    return player.status != STATUS_FROZEN && !is_cornered && !would_spy;
}

// Whether the player has come within `pickup_radius` of `target` on the straight way from `from`.
bool player_state_touches(PlayerState player, const SharedRules *rules, Point from, Point target);

// Whether the player may take one more token. A hunter takes none.
static inline bool player_state_has_room(PlayerState player, const SharedRules *rules) {
    return player.side == SIDE_RUNNER && (rules->carry == 0 || player.load < rules->carry);
}

// Whether the move from `from` takes the token in that cell, if there is one.
bool player_state_takes_token(PlayerState player, const SharedRules *rules, Point from, Cell cell);

// Whether the player can get into the buggy, if it is parked at that place.
bool player_state_can_board(PlayerState player, Point buggy);

// Whether the player is in a lever's cell while the doors are at rest.
bool player_state_can_pull_lever(PlayerState player, const Maze *maze, Doors doors);

// The player as others are told of them, as far as their mover tells.
Entity player_entity(PlayerId id, Status status, bool shielded, const Mover *mover);
