#include "server/game/ingredients/ingredients.h"

#include "common/world/rule_table.h"
#include "server/game/ingredients/bonfires.h"
#include "server/game/ingredients/comet.h"
#include "server/game/ingredients/gifts.h"
#include "server/game/ingredients/hunters.h"
#include "server/game/ingredients/loads.h"
#include "server/game/ingredients/player_history.h"
#include "server/game/ingredients/prizes.h"
#include "server/game/ingredients/snowballs.h"
#include "server/game/ingredients/snowman_tasks.h"
#include "server/game/ingredients/traces.h"
#include "server/game/ingredients/transients.h"
#include "server/game/players.h"
#include "server/game/snowmen.h"

// Pacing within this distance of one place counts as staying there.
enum { RESTING_RADIUS = 5 * FIXED_ONE };

void ingredients_lay_out(World *world) {
    world->has_ingredients =
        rules_least_protocol_version(&world->rules) > 1 || !world->has_plain_maze;
    if (world->has_ingredients) {
        player_history_begin(world);
        snowballs_begin(world);
        prizes_lay_out(world);
    }
}

void ingredients_clear(World *world) {
    snowballs_clear(world);
    comet_clear(world);
    transients_clear(world);
    player_history_clear(world);
}

void ingredients_equip(const World *world, Player *player) {
    player->kit = (Kit){.snowballs = (uint8_t)world->rules.shared.snowballs};
    player->immune_ends = player->torch_ends = 0;
    player->placed_at = player->resting_since = world->now;
    player->in_firelight = false;
}

static void update_firelight(const World *world, Player *player) {
    Point place = player->mover.position;
    player->in_firelight =
        firelight_reaches(&world->level.rules, bonfires_nearest(world, cell_of(place)), place);
}

void ingredients_note_move(World *world, Player *player, Input input, Point from) {
    Point step = point_subtract(player->mover.position, from);
    if (!world->has_ingredients || (step.x == 0 && step.z == 0)) {
        return;
    }
    player->heading = direction_of(point_yaw(step));
    if ((input.buttons & BUTTON_CREEP) == 0 && player->mover.cocoa == 0) {
        player->steps_end = world->now + 1 + world_ticks(world, LISTENING_PERIOD_MS);
    }
    update_firelight(world, player);
}

void ingredients_act(World *world, Player *player, KitAction action, Point from) {
    if (!world->has_ingredients) {
        return;
    }
    if (action.threw) {
        snowballs_throw(world, player);
    }
    if (action.used != GIFT_NONE) {
        gifts_use(world, player, action.used);
    }
    gifts_meet_player(world, player, from);
    if (player_state_is_in_play(player_state(world, player))) {
        loads_pick_up_and_bank(world, player, from);
        hunters_catch(world, player);
    }
}

static void update_rest(const World *world, Player *player) {
    if (!point_is_near(player->mover.position, player->resting_place, RESTING_RADIUS) ||
        !player_state_is_exposed(player_state(world, player))) {
        player->resting_place = player->mover.position;
        player->resting_since = world->now;
    }
}

void ingredients_tick(World *world) {
    if (!world->has_ingredients) {
        return;
    }
    bool has_hunters = world->rules.shared.players_per_hunter > 0;
    FOR_EACH_PLAYER(player, world) {
        player_history_record(world, player);
        update_firelight(world, player);
        update_rest(world, player);
        if (has_hunters) {
            player_update_side(world, player);
        }
        traces_tick(world, player);
    }
    snowballs_tick(world);
    snowman_tasks_tick(world);
    gifts_tick(world);
    comet_tick(world);
    if (has_hunters) {
        hunters_tick(world);
    }
    if (world_every(world, LISTENING_PERIOD_MS)) {
        transients_expire(world);
    }
}
