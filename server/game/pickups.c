#include "server/game/pickups.h"

#include "server/game/ingredients/gifts.h"
#include "server/game/players.h"
#include "server/game/tokens.h"

enum {
    SCATTER = FIXED_ONE, // From the cell's centre. At any angle a chest stays clear of the walls.
    MAX_THINGS_NEAR = 16,
};

static int count_chests(const World *world) {
    return world->rules.shared.collecting == COLLECT_CHESTS ? world->level.token_total : 0;
}

static int count_gift_boxes(const World *world) {
    int cells_each = world->rules.shared.cells_per_gift;
    return cells_each > 0 ? (world->passage_count + cells_each - 1) / cells_each : 0;
}

static bool has_room_for_token(const World *world, const Player *player) {
    return player_state_has_room(player_state(world, player), &world->level.rules);
}

static bool has_room_for_gift(const World *world, const Player *player) {
    (void)world;
    return player->kit.gift == GIFT_NONE && player->mover.side == SIDE_RUNNER;
}

// What each kind of pickup that a level starts with does. The other kinds of entity have no row.
static const struct {
    int (*count)(const World *world); // How many the rules ask for in this level.
    bool (*has_room)(const World *world, const Player *player);
    void (*take)(World *world, Player *player, Point place);
} pickup_kinds[ENTITY_KIND_COUNT] = {
    [ENTITY_CHEST] = {count_chests, has_room_for_token, tokens_take},
    [ENTITY_GIFT_BOX] = {count_gift_boxes, has_room_for_gift, gifts_take},
};

static void add_pickup(World *world, EntityKind kind, Cell cell) {
    Entity pickup = {.id = (EntityId)(FIRST_PICKUP_ID + world->pickup_count++),
                     .kind = (uint8_t)kind,
                     .position = cell_centre(cell)};
    pickup.position.x += random_between(&world->random, -SCATTER, SCATTER);
    pickup.position.z += random_between(&world->random, -SCATTER, SCATTER);
    pickup.yaw = (Angle)random_below(&world->random, FULL_TURN);
    cell_index_put(world->index, LAYER_THINGS, pickup);
}

// Returns how many of them the blueprint has.
static int add_given_gift_boxes(World *world) {
    int count = 0;
    for (int i = world->free_passages; i < world->passage_count; i++) {
        if (blueprint_content(&world->blueprint, world->passages[i]) == CONTENT_GIFT_BOX &&
            world->pickup_count < MAX_PICKUPS) {
            add_pickup(world, ENTITY_GIFT_BOX, world->passages[i]);
            count++;
        }
    }
    return count;
}

// Chests lie in the tokens' cells, which are the first passages. Other kinds get the next ones.
void pickups_lay_out(World *world) {
    int next = world->level.token_total - count_chests(world);
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        int wanted = pickup_kinds[kind].count != NULL ? pickup_kinds[kind].count(world) : 0;
        if (kind == ENTITY_GIFT_BOX && wanted > 0 && add_given_gift_boxes(world) > 0) {
            continue;
        }
        for (; wanted > 0 && next < world->free_passages && world->pickup_count < MAX_PICKUPS;
             wanted--) {
            add_pickup(world, kind, world->passages[next++]);
        }
    }
}

void pickups_clear(World *world) {
    while (world->pickup_count > 0) {
        cell_index_remove(world->index, (EntityId)(FIRST_PICKUP_ID + --world->pickup_count));
    }
}

void pickups_collect(World *world, Player *player, Point from) {
    if (world->pickup_count == 0) {
        return;
    }
    Point to = player->mover.position;
    Fixed radius = world->rules.shared.pickup_radius;
    EntityId near[MAX_THINGS_NEAR];
    int count = cell_index_near(world->index, LAYER_THINGS, to, radius, near, MAX_THINGS_NEAR);
    for (int i = 0; i < count; i++) {
        Entity thing = *cell_index_find(world->index, near[i]);
        if (entity_can_be_taken(thing.kind, thing.flags) &&
            pickup_kinds[thing.kind].has_room(world, player) &&
            player_state_touches(player_state(world, player), &world->level.rules, from,
                                 thing.position)) {
            thing.flags |= PICKUP_TAKEN;
            cell_index_put(world->index, LAYER_THINGS, thing);
            pickup_kinds[thing.kind].take(world, player, thing.position);
        }
    }
}
