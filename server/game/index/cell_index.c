#include "server/game/index/cell_index.h"

#include "common/base/memory.h"
#include "common/base/prefetch.h"
#include "common/motion/dimensions.h"

#include <assert.h>
#include <stdlib.h>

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
    index->counts[layer]++;
}

void cell_index_remove(CellIndex *index, EntityId id) {
    IndexEntry *entry = &index->entries[id];
    if (entry->entity.id == NOBODY) {
        return;
    }
    Cell cell = cell_of(entry->entity.position);
    EntityId *first = &index->firsts[entry->layer][grid_place(cell)];
    if (entry->next == id) {
        *first = NOBODY;
        cell_bits_put(&index->occupied[entry->layer], cell, false);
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
    if (entry->entity.id == NOBODY || entry->layer != layer ||
        !cell_equal(cell_of(entry->entity.position), cell)) {
        cell_index_remove(index, entity.id);
        link_entry(index, entity.id, layer, cell);
    }
    entry->entity = entity;
}

// Lists the entities of the occupied cells that `bits` selects, going east from `first`. Returns
// false when the output is full.
static inline bool search_run(IndexSearch *search, Cell first, uint32_t bits) {
    const CellIndex *index = search->index;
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
    const CellBits *occupied = &index->occupied[layer];
    Cell first = cell_of(point_subtract(centre, (Point){reach, reach}));
    Cell last = cell_of(point_add(centre, (Point){reach, reach}));
    uint32_t bits = (2U << (last.x - first.x)) - 1;
    // Most searches cover one row or two and find nothing. This tests them with no loop, whose end
    // the processor would mispredict.
    uint32_t outer =
        cell_bits_run(occupied, first.x, first.z) | cell_bits_run(occupied, first.x, last.z);
    if (last.z - first.z <= 1 && (outer & bits) == 0) {
        return 0;
    }
    IndexSearch search = {.index = index, .layer = layer, .capacity = capacity};
    search.out = out;
    while (first.z <= last.z &&
           search_run(&search, first, bits & cell_bits_run(occupied, first.x, first.z))) {
        first.z++;
    }
    return search.count;
}

// Returns a bit for each row that has a cell. The table lets the compiler test rows four at a time.
static uint32_t rows_in_use(const CellWindow *cells) {
    enum { LAST = WINDOW_SIDE - 1 };
    static const uint32_t row_bits[] = {1 << 0,  1 << 1,  1 << 2,  1 << 3,  1 << 4,  1 << 5,
                                        1 << 6,  1 << 7,  1 << 8,  1 << 9,  1 << 10, 1 << 11,
                                        1 << 12, 1 << 13, 1 << 14, 1 << 15, 1 << 16, 1 << 17,
                                        1 << 18, 1 << 19, 1 << 20, 1 << 21, 1 << 22, 1 << 23};
    static_assert(COUNT_OF(row_bits) == LAST, "every row but the last has its bit");
    uint32_t rows = 0;
    for (int row = 0; row < LAST; row++) {
        rows |= row_bits[row] & -(uint32_t)(cells->rows[row] != 0);
    }
    return rows | (uint32_t)(cells->rows[LAST] != 0) << LAST;
}

// Lists the earliest entity of each cell. Returns false if they do not fit. It runs for every
// snapshot, and does not branch on what it finds, because mispredicted branches are slow.
static bool list_earliest(IndexSearch *search, const CellWindow *window) {
    CellWindow cells;
    cell_bits_select(&search->index->occupied[search->layer], window, &cells);
    uint32_t rows = rows_in_use(&cells);
    const EntityId *firsts =
        &search->index->firsts[search->layer][grid_place(window_cell(window, 0, 0))];
    while (rows != 0 && search->count < search->capacity) {
        int row = __builtin_ctz(rows);
        search->out[search->count++] = firsts[row * GRID_SIDE + __builtin_ctz(cells.rows[row])];
        cells.rows[row] &= cells.rows[row] - 1;
        rows &= rows - (cells.rows[row] == 0);
    }
    return rows == 0;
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
    CellWindow cells;
    cell_bits_select(&search->index->occupied[search->layer], window, &cells);
    for (int steps = 0; steps <= 2 * SIGHT_RADIUS; steps++) {
        int rows = int_min(steps, SIGHT_RADIUS);
        for (int row = SIGHT_RADIUS - rows; row <= SIGHT_RADIUS + rows; row++) {
            int across = steps - abs(row - SIGHT_RADIUS);
            if (across > SIGHT_RADIUS) {
                continue;
            }
            uint32_t bits = 1U << (SIGHT_RADIUS - across) | 1U << (SIGHT_RADIUS + across);
            if (!search_run(search, window_cell(window, row, 0), bits & cells.rows[row])) {
                return;
            }
        }
    }
}

int cell_index_within(const CellIndex *index, IndexLayer layer, const CellWindow *window,
                      EntityId *out, int capacity) {
    IndexSearch search = {.index = index, .layer = layer, .capacity = capacity};
    search.out = out;
    if (index->counts[layer] > 0 && capacity > 0 &&
        !(list_earliest(&search, window) && add_later_arrivals(&search))) {
        search.count = 0;
        search_from_centre(&search, window);
    }
    return search.count;
}

void cell_index_preload_cells(const CellIndex *index, const Maze *maze) {
    for (IndexLayer layer = 0; layer < LAYER_COUNT; layer++) {
        if (index->counts[layer] == 0) {
            continue;
        }
        for (int z = 0; z < maze->height; z++) {
            preload(&index->firsts[layer][grid_place(cell_at(0, z))],
                    maze->width * sizeof(EntityId));
        }
    }
}

void cell_index_preload_entities(const CellIndex *index, IdRange ids) {
    preload(&index->entries[ids.first], ids.count * sizeof(IndexEntry));
}
