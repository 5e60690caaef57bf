// A spatial index of all entities, by cell. The cost of a search depends on what it finds, and it
// stops when the caller has no more room, so no crowd makes it slow.
#pragma once

#include "common/world/entity.h"
#include "server/game/index/cell_bits.h"

#include <stddef.h>

// Each family of entities has a range of ids, in the order of its array.
enum {
    MAX_SNOWMEN = 4096,
    MAX_PICKUPS = 4096,
    MAX_BALLS = 1024,
    MAX_BONFIRES = 4096,
    MAX_SNOWBALLS = 4096,
    MAX_TRANSIENTS = 8192,
    BUGGY_ID = MAX_PLAYERS + 1,
    FIRST_SNOWMAN_ID = BUGGY_ID + 1,
    FIRST_BALL_ID = FIRST_SNOWMAN_ID + MAX_SNOWMEN,
    FIRST_PICKUP_ID = FIRST_BALL_ID + MAX_BALLS,
    FIRST_BONFIRE_ID = FIRST_PICKUP_ID + MAX_PICKUPS,
    FIRST_SNOWBALL_ID = FIRST_BONFIRE_ID + MAX_BONFIRES,
    FIRST_TRANSIENT_ID = FIRST_SNOWBALL_ID + MAX_SNOWBALLS,
    WAY_OUT_ID = FIRST_TRANSIENT_ID + MAX_TRANSIENTS,
    COMET_ID = WAY_OUT_ID + 1,
    ENTITY_ID_LIMIT = COMET_ID + 1,
};

// Each layer is searched separately, so that a crowd in one cannot push another out of the results.
typedef enum {
    LAYER_SNOWMEN,
    LAYER_THINGS, // Balls, pickups, the buggy, bonfires, snowballs, ice and the comet.
    LAYER_SPILLS,
    LAYER_NOISES,
    LAYER_HELD, // Players in ice or on the podium.
    LAYER_PLAYERS,
    LAYER_FOOTPRINTS,
    LAYER_COUNT,
} IndexLayer;

typedef struct {
    int first, count;
} IdRange;

typedef struct {
    Entity entity;           // Its id is NOBODY while the entry is unused.
    EntityId previous, next; // A ring of those in the same cell and layer, by order of arrival.
    IndexLayer layer;
} IndexEntry;

typedef struct {
    IndexEntry entries[ENTITY_ID_LIMIT];
    int counts[LAYER_COUNT];
    CellBits occupied[LAYER_COUNT];
    EntityId firsts[LAYER_COUNT][GRID_SIDE * GRID_SIDE];
} CellIndex;

CellIndex *cell_index_create(void);
void cell_index_destroy(CellIndex *index);

// Adds or updates the entity with that id.
void cell_index_put(CellIndex *index, IndexLayer layer, Entity entity);

// Does nothing if no entity has that id.
void cell_index_remove(CellIndex *index, EntityId id);

// Returns NULL if no entity has that id.
static inline const Entity *cell_index_find(const CellIndex *index, EntityId id) {
    const Entity *entity = &index->entries[id].entity;
    return entity->id == NOBODY ? NULL : entity;
}

// Lists the entities in the cells that come within `reach` of a point along both axes, and returns
// their number.
int cell_index_near(const CellIndex *index, IndexLayer layer, Point centre, Fixed reach,
                    EntityId *out, int capacity);

// Lists the entities in the cells of a window, in no particular order. If they do not all fit, it
// prefers those nearest the centre, and within a cell those that arrived first, so that the choice
// is stable from tick to tick.
int cell_index_within(const CellIndex *index, IndexLayer layer, const CellWindow *window,
                      EntityId *out, int capacity);

// Brings into the processor's cache what searches read of the cells of that maze.
void cell_index_preload_cells(const CellIndex *index, const Maze *maze);

// Does the same for the entities with those ids.
void cell_index_preload_entities(const CellIndex *index, IdRange ids);
