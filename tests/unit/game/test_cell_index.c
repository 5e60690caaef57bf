// The index's searches against a look at every entity, across all the strips of the grid.
#include "server/game/index/cell_index.h"

#include "common/base/random.h"
#include "tests/support/test.h"

enum { ENTITIES = 3000, SEARCHES = 400, EDGE = GRID_MARGIN - SIGHT_RADIUS };

// Anywhere that a player can be.
static Point random_place(Random *random) {
    enum { LOW = -EDGE * CELL_SIZE, HIGH = (MAZE_MAX_SIDE + EDGE) * CELL_SIZE - 1 };
    return (Point){random_between(random, LOW, HIGH), random_between(random, LOW, HIGH)};
}

static IndexLayer layer_of(int id) {
    return id % 3 == 0 ? LAYER_THINGS : LAYER_PLAYERS;
}

// Everything is put twice, so that it has moved. Some share a cell, and some are gone again.
static CellIndex *fill_index(Random *random) {
    CellIndex *index = cell_index_create();
    Point place = {0, 0};
    for (int i = 0; i < 2 * ENTITIES; i++) {
        EntityId id = (EntityId)(1 + i % ENTITIES);
        place = random_chance(random, 20) ? place : random_place(random);
        cell_index_put(index, layer_of(id), (Entity){.id = id, .position = place});
        if (random_chance(random, 10)) {
            cell_index_remove(index, id);
        }
    }
    return index;
}

static void assert_lists_window(const CellIndex *index, const CellWindow *window,
                                const EntityId *found, int count) {
    int times_found[ENTITIES + 1] = {0};
    for (int i = 0; i < count; i++) {
        times_found[found[i]]++;
    }
    for (int id = 1; id <= ENTITIES; id++) {
        const Entity *entity = cell_index_find(index, (EntityId)id);
        assert_int_equal(times_found[id], entity != NULL && layer_of(id) == LAYER_PLAYERS &&
                                              window_has(window, cell_of(entity->position)));
    }
}

TEST(a_search_of_a_window_finds_what_is_in_its_cells) {
    Random random = {1};
    CellIndex *index = fill_index(&random);
    int total = 0;
    for (int i = 0; i < SEARCHES; i++) {
        CellWindow window = {.centre = cell_of(random_place(&random))};
        for (int row = 0; row < WINDOW_SIDE; row++) {
            window.rows[row] = random_next(&random) >> (32 - WINDOW_SIDE);
        }
        EntityId found[ENTITIES];
        int count = cell_index_within(index, LAYER_PLAYERS, &window, found, ENTITIES);
        assert_lists_window(index, &window, found, count);
        total += count;
    }
    assert_true(total > SEARCHES);
    cell_index_destroy(index);
}

TEST(a_search_near_a_point_finds_what_is_in_the_cells_within_reach) {
    Random random = {2};
    CellIndex *index = fill_index(&random);
    int total = 0;
    for (int i = 0; i < 5 * SEARCHES; i++) {
        Point centre = random_place(&random);
        Fixed reach = random_below(&random, 2 * CELL_SIZE);
        Cell first = cell_of(point_subtract(centre, (Point){reach, reach}));
        Cell last = cell_of(point_add(centre, (Point){reach, reach}));
        CellWindow window = {.centre = cell_of(centre)};
        for (int z = first.z; z <= last.z; z++) {
            for (int x = first.x; x <= last.x; x++) {
                window_set(&window, cell_at(x, z), true);
            }
        }
        EntityId found[ENTITIES];
        int count = cell_index_near(index, LAYER_PLAYERS, centre, reach, found, ENTITIES);
        assert_lists_window(index, &window, found, count);
        total += count;
    }
    assert_true(total > SEARCHES / 2);
    cell_index_destroy(index);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_of_a_window_finds_what_is_in_its_cells),
        cmocka_unit_test(a_search_near_a_point_finds_what_is_in_the_cells_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
