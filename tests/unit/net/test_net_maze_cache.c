// The cache that lets a crowd of clients unpack a maze once.
#include "client/net/maze_cache.h"
#include "common/maze/compose/compose.h"
#include "common/maze/ground.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum { SIDE = 20 };

TEST(each_client_gets_its_own_copy_of_the_maze_that_it_was_sent) {
    MazeCache cache = {0};
    for (int turn = 0; turn < 8; turn++) {
        bool has_ground = turn < 6;
        Blueprint sent = maze_compose(
            &(ComposeDef){(uint64_t)(turn / 2), SIDE, SIDE, MAZE_LOOPS, .grounds = GROUND_ALL});
        size_t length = 0;
        uint8_t *bytes = maze_pack(&sent.maze, has_ground, &length);
        Maze maze = maze_create(SIDE, SIDE);
        const uint8_t *cached = cache.maze.sides;
        assert_true(maze_cache_unpack(&cache, &maze, has_ground, bytes, length));
        assert_true(turn % 2 == 0 || cache.maze.sides == cached);
        assert_memory_equal(maze.sides, sent.maze.sides, (size_t)SIDE * SIDE);
        for (int i = 0; i < SIDE * SIDE; i++) {
            Cell cell = maze_cell(&maze, i);
            assert_true(ground_equal(ground_at(&maze, cell),
                                     has_ground ? ground_at(&sent.maze, cell) : (Ground){0}));
        }
        maze_destroy(&maze);
        free(bytes);
        blueprint_destroy(&sent);
    }
    maze_cache_clear(&cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_client_gets_its_own_copy_of_the_maze_that_it_was_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
