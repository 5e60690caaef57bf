#include "server/game/cell_index.h"

#include "common/base/memory.h"
#include "common/motion/dimensions.h"
#include "server/game/cell_bits.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    Entity entity;           // Its id is NOBODY while the entry is unused.
    EntityId previous, next; // A ring of those in the same cell and layer, by order of arrival.
    Cell cell;
    IndexLayer layer;
} IndexEntry;

struct CellIndex {
    IndexEntry entries[ENTITY_ID_LIMIT];
    int counts[LAYER_COUNT];
    CellBits occupied[LAYER_COUNT];
    EntityId firsts[LAYER_COUNT][GRID_SIDE * GRID_SIDE];
};

typedef struct {
    const CellIndex *index;
    IndexLayer layer;
    EntityId *out;
    int count, capacity;
} IndexSearch;

CellIndex *cell_index_create(void) {
    return memory_allocate(1, sizeof(CellIndex));
}

void cell_index_destroy(CellIndex *index) {
    free(index);
}

static int grid_place(Cell cell) {
    return (cell.z + GRID_MARGIN) * GRID_SIDE + cell.x + GRID_MARGIN;
}

static void link_entry(CellIndex *index, EntityId id, IndexLayer layer, Cell cell) {
    assert(int_min(cell.x, cell.z) >= SIGHT_RADIUS - GRID_MARGIN);
    assert(int_max(cell.x, cell.z) < MAZE_MAX_SIDE + GRID_MARGIN - SIGHT_RADIUS);
    IndexEntry *entry = &index->entries[id];
    EntityId *first = &index->firsts[layer][grid_place(cell)];
    if (*first == NOBODY) {
        *first = entry->previous = id;
        cell_bits_put(&index->occupied[layer], cell, true);
    }
    entry->previous = index->entries[*first].previous;
    entry->next = *first;
    index->entries[entry->previous].next = id;
    index->entries[entry->next].previous = id;
    entry->layer = layer;
    entry->cell = cell;
    index->counts[layer]++;
}

void cell_index_remove(CellIndex *index, EntityId id) {
    IndexEntry *entry = &index->entries[id];
    if (entry->entity.id == NOBODY) {
        return;
    }
    EntityId *first = &index->firsts[entry->layer][grid_place(entry->cell)];
    if (entry->next == id) {
        *first = NOBODY;
        cell_bits_put(&index->occupied[entry->layer], entry->cell, false);
    } else if (*first == id) {
        *first = entry->next;
    }
    index->entries[entry->previous].next = entry->next;
    index->entries[entry->next].previous = entry->previous;
    index->counts[entry->layer]--;
    entry->entity.id = NOBODY;
}

void cell_index_put(CellIndex *index, IndexLayer layer, Entity entity) {
    IndexEntry *entry = &index->entries[entity.id];
    Cell cell = cell_of(entity.position);
    if (entry->entity.id == NOBODY || entry->layer != layer || !cell_equal(entry->cell, cell)) {
        cell_index_remove(index, entity.id);
        link_entry(index, entity.id, layer, cell);
    }
    entry->entity = entity;
}

const Entity *cell_index_find(const CellIndex *index, EntityId id) {
    const Entity *entity = &index->entries[id].entity;
    return entity->id == NOBODY ? NULL : entity;
}

// Lists the entities of the cells that `bits` selects, going east from `first`. Returns false when
// the output is full.
static inline bool search_run(IndexSearch *search, Cell first, uint32_t bits) {
    const CellIndex *index = search->index;
    bits &= cell_bits_run(&index->occupied[search->layer], first);
    for (; bits != 0; bits &= bits - 1) {
        EntityId earliest = index->firsts[search->layer][grid_place(first) + __builtin_ctz(bits)];
        EntityId id = earliest;
        do {
            if (search->count == search->capacity) {
                return false;
            }
            search->out[search->count++] = id;
            id = index->entries[id].next;
        } while (id != earliest);
    }
    return true;
}

int cell_index_near(const CellIndex *index, IndexLayer layer, Point centre, Fixed reach,
                    EntityId *out, int capacity) {
    assert(reach <= SIGHT_RADIUS * CELL_SIZE);
    if (index->counts[layer] == 0) {
        return 0;
    }
    IndexSearch search = {.index = index, .layer = layer, .capacity = capacity};
    search.out = out;
    Cell first = cell_of(point_subtract(centre, (Point){reach, reach}));
    Cell last = cell_of(point_add(centre, (Point){reach, reach}));
    uint32_t bits = (2U << (last.x - first.x)) - 1;
    while (first.z <= last.z && search_run(&search, first, bits)) {
        first.z++;
    }
    return search.count;
}

// The cells of a window that hold something, and a bit for each row that has such a cell.
typedef struct {
    uint32_t used_rows;
    uint32_t rows[WINDOW_SIDE];
} OccupiedCells;

// This and the next function run for every snapshot. Neither branches on what it finds, because
// wrong guesses at such branches were most of their cost.
static void find_occupied(const IndexSearch *search, const CellWindow *window, OccupiedCells *out) {
    const CellBits *occupied = &search->index->occupied[search->layer];
    Cell corner = window_cell(window, 0, 0);
    uint32_t used_rows = 0;
    for (int row = WINDOW_SIDE - 1; row >= 0; row--) {
        out->rows[row] =
            window->rows[row] & cell_bits_run(occupied, cell_at(corner.x, corner.z + row));
        used_rows = used_rows << 1 | (out->rows[row] != 0);
    }
    out->used_rows = used_rows;
}

// Lists the earliest entity of each cell. Returns false if they do not fit.
static bool list_earliest(IndexSearch *search, const CellWindow *window) {
    OccupiedCells cells;
    find_occupied(search, window, &cells);
    const EntityId *firsts =
        &search->index->firsts[search->layer][grid_place(window_cell(window, 0, 0))];
    while (cells.used_rows != 0 && search->count < search->capacity) {
        int row = __builtin_ctz(cells.used_rows);
        search->out[search->count++] = firsts[row * GRID_SIDE + __builtin_ctz(cells.rows[row])];
        cells.rows[row] &= cells.rows[row] - 1;
        cells.used_rows &= cells.used_rows - (cells.rows[row] == 0);
    }
    return cells.used_rows == 0;
}

// Adds those that share a cell with one that is listed. Returns false if they do not fit.
static bool add_later_arrivals(IndexSearch *search) {
    const IndexEntry *entries = search->index->entries;
    for (int i = 0, cell_count = search->count; i < cell_count; i++) {
        EntityId earliest = search->out[i];
        for (EntityId id = entries[earliest].next; id != earliest; id = entries[id].next) {
            if (search->count == search->capacity) {
                return false;
            }
            search->out[search->count++] = id;
        }
    }
    return true;
}

// Goes outward in diamonds, each of which has at most two cells in a row.
static void search_from_centre(IndexSearch *search, const CellWindow *window) {
    for (int steps = 0; steps <= 2 * SIGHT_RADIUS; steps++) {
        int rows = int_min(steps, SIGHT_RADIUS);
        for (int row = SIGHT_RADIUS - rows; row <= SIGHT_RADIUS + rows; row++) {
            int across = steps - abs(row - SIGHT_RADIUS);
            if (across > SIGHT_RADIUS) {
                continue;
            }
            uint32_t bits = 1U << (SIGHT_RADIUS - across) | 1U << (SIGHT_RADIUS + across);
            if (!search_run(search, window_cell(window, row, 0), bits & window->rows[row])) {
                return;
            }
        }
    }
}

int cell_index_within(const CellIndex *index, IndexLayer layer, const CellWindow *window,
                      EntityId *out, int capacity) {
    IndexSearch search = {.index = index, .layer = layer, .capacity = capacity};
    search.out = out;
    if (index->counts[layer] > 0 &&
        !(list_earliest(&search, window) && add_later_arrivals(&search))) {
        search.count = 0;
        search_from_centre(&search, window);
    }
    return search.count;
}
