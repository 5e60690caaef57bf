// What the readers make of small files. tests/e2e/test_maze_formats.py has the untidy ones and PNG.
#include "common/base/memory.h"
#include "common/base/string_builder.h"
#include "common/maze/compose/compose.h"
#include "common/maze/maze_text.h"
#include "common/maze_files/maze_file.h"
#include "common/maze_files/maze_series.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdlib.h>

static Blueprint parse(const char *text) {
    Blueprint blueprint;
    Problem problem;
    if (!maze_file_parse("file", text, strlen(text), &blueprint, &problem)) {
        fail_msg("%s in:\n%s", problem.text, text);
    }
    return blueprint;
}

static void assert_reads_as(const char *text, const char *expected) {
    Blueprint blueprint = parse(text);
    char *drawing = blueprint_to_text(&blueprint);
    assert_string_equal(drawing, expected);
    free(drawing);
    blueprint_destroy(&blueprint);
}

static void assert_refused(const char *text, const char *cause) {
    Blueprint blueprint;
    Problem problem;
    assert_false(maze_file_parse("file", text, strlen(text), &blueprint, &problem));
    assert_contains(problem.text, cause);
}

static void assert_same(const Blueprint *a, const Blueprint *b) {
    assert_true(a->maze.width == b->maze.width && a->maze.height == b->maze.height);
    assert_int_equal(a->maze.theme, b->maze.theme);
    for (int index = 0; index < a->maze.width * a->maze.height; index++) {
        Cell cell = maze_cell(&a->maze, index);
        assert_int_equal(a->maze.sides[index], b->maze.sides[index]);
        assert_true(ground_equal(ground_at(&a->maze, cell), ground_at(&b->maze, cell)));
        assert_int_equal(blueprint_content(a, cell), blueprint_content(b, cell));
    }
}

static void assert_reads_back(const Blueprint *made) {
    char *text = blueprint_to_text(made);
    Blueprint read = parse(text);
    assert_same(made, &read);
    free(text);
    blueprint_destroy(&read);
}

TEST(a_plain_maze_of_any_style_reads_back_from_its_drawing) {
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        int width = random_between(&random, 4, 24);
        int height = random_between(&random, 4, 24);
        MazeStyle style = (MazeStyle)(round % (MAZE_BLOCKS + 1));
        Blueprint made = {.maze = maze_generate(style, width, height, &random)};
        made.maze.has_gate = round % 2 == 0;
        assert_reads_back(&made);
        blueprint_destroy(&made);
    }
}

TEST(a_composed_maze_reads_back_from_its_drawing) {
    Random random = {1};
    for (int round = 0; round < 400; round++) {
        Blueprint made = maze_compose(&(ComposeDef){
            .seed = random_next(&random),
            .width = random_between(&random, 4, round == 0 ? MAZE_MAX_SIDE : 24),
            .height = random_between(&random, 4, round == 0 ? MAZE_MAX_SIDE : 24),
            .style = (MazeStyle)random_below(&random, MAZE_BLOCKS + 1),
            .theme = (MazeTheme)random_below(&random, MAZE_THEME_COUNT),
            .grounds = round % 2 == 0 ? GROUND_ALL : (unsigned)random_next(&random) & GROUND_ALL,
            .has_prizes = true,
            .has_way_out = round % 3 == 0});
        for (int index = 0; index < made.maze.width * made.maze.height; index++) {
            if (made.maze.sides[index] != 0 && round % 5 != 0 && random_below(&random, 3) == 0) {
                blueprint_put(&made, maze_cell(&made.maze, index),
                              (Content)random_below(&random, CONTENT_COUNT));
            }
        }
        assert_reads_back(&made);
        blueprint_destroy(&made);
    }
}

TEST(each_mark_means_what_the_manual_says) {
    Blueprint read = parse("Theme: Ice cave\n"
                           "+---+---+---+\n"
                           "|<7  ~~~x :K|\n"
                           "+   W   +-r-+\n"
                           "|_@  vL,  7>|\n"
                           "+---+---+---+\n");
    const Maze *maze = &read.maze;
    assert_int_equal(maze->theme, MAZE_THEME_ICE_CAVE);
    assert_true(ground_equal(ground_at(maze, cell_at(0, 0)), (Ground){.landmark = LANDMARK_WELL,
                                                                      .fitting = FITTING_TUNNEL,
                                                                      .fitting_side = WEST,
                                                                      .far_end = {2, 1}}));
    assert_true(ground_equal(ground_at(maze, cell_at(1, 0)),
                             (Ground){.floor = FLOOR_ICE, .east = BARRIER_FENCE}));
    assert_true(ground_equal(ground_at(maze, cell_at(2, 0)),
                             (Ground){.floor = FLOOR_DEEP_SNOW, .south = BARRIER_RED_DOOR}));
    assert_true(ground_equal(ground_at(maze, cell_at(0, 1)), (Ground){.area = AREA_PLAZA}));
    assert_true(
        ground_equal(ground_at(maze, cell_at(1, 1)),
                     (Ground){.area = AREA_ROOM, .fitting = FITTING_LEVER, .fitting_side = SOUTH}));
    assert_int_equal(blueprint_content(&read, cell_at(2, 0)), CONTENT_STALKER);
    assert_int_equal(blueprint_content(&read, cell_at(0, 1)), CONTENT_START);
    blueprint_destroy(&read);
}

TEST(the_posts_say_whether_an_s_is_a_snowman_or_a_start) {
    assert_reads_as("o---o---o\n| S   G |\no---o---o\n",
                    "+---+---+\n| @   E |\n+---+---+\n|###|###|\n+---+---+\n");
    assert_reads_as("+---+---+\n| S   $ |\n+---+---+\n",
                    "+---+---+\n| S   . |\n+---+---+\n|###|###|\n+---+---+\n");
}

TEST(a_maze_of_walls_alone_has_no_ground) {
    Blueprint read =
        parse("theme: garden\n+---+---+\n| @   B |\n+   +   +\n| K   . |\n+---+---+\n");
    assert_null(read.maze.ground);
    blueprint_destroy(&read);
}

TEST(a_short_line_of_blocks_ends_in_wall) {
    assert_reads_as("P..\n*c\n", "+---+---+---+\n"
                                 "| @         |\n"
                                 "+---+   +---+\n"
                                 "|###|   |###|\n"
                                 "+---+---+---+\n");
}

TEST(pockets_are_filled_and_the_start_decides_which_they_are) {
    assert_reads_as(".#.\n.#.\n##.\n", "+---+---+---+\n"
                                       "|###|###|   |\n"
                                       "+---+---+   +\n"
                                       "|###|###|   |\n"
                                       "+---+---+   +\n"
                                       "|###|###|   |\n"
                                       "+---+---+---+\n");
    assert_reads_as("+---+---+---+\n"
                    "| @ | .   . |\n"
                    "+   +   +   +\n"
                    "|   | .   S |\n"
                    "+---+---+---+\n",
                    "+---+---+---+\n"
                    "| @ |###|###|\n"
                    "+   +---+---+\n"
                    "|   |###|###|\n"
                    "+---+---+---+\n");
}

TEST(a_bad_file_gets_its_line_column_and_cause) {
    static const char *const cases[][2] = {
        {"", "file: line 1, column 1: no maze was found"},
        {"Dear all,\nsee you at eight.\n", "line 1, column 1: no maze was found"},
        {"###\n#P#\n###\n", "line 1, column 1: the maze has no passage"},
        {"+---+\n| @ |\n+---+\n", "line 2, column 3: the maze has no passage"},
        {"A title\n+---+---+\n| @   Q |\n+---+---+\n", "line 3, column 7: \"Q\": this is none of"},
        {"+---+---+\n| @  |  |\n+---+---+\n", "line 2, column 6: \"|\": this wall is not in line"},
        {"+---+---+\n| @.    |\n+---+---+\n", "line 2, column 4: \".\": a cell holds only one"},
        {"+---+---+\n| @ !   |\n+---+---+\n", "line 2, column 5: expected a wall (|)"},
        {"+---+---+\n|       |\n+---+--\n", "line 3, column 9: expected a post (+), but found the "
                                            "end of the line"},
        {"+---+---+\n|       |\n+   +   +\n|     ", "line 5, column 1: expected a post (+), but "
                                                    "found the end of the file"},
        {"+---+---+\n|       |\n+   +   +\n+---+---+\n", "line 4, column 2: \"-\""},
        {"+---+---+\n|       |   |\n+---+---+\n", "line 2, column 13: this line is longer"},
        {"*---+---+\n|       |\n+   +---+\n|       |\n+---+---+\n", "line 1, column 1: expected "
                                                                    "the top wall"},
        {"+---+---+\n|<1     |\n+---+---+\n", "line 2, column 3: a tunnel must have two mouths"},
        {"+---+---+\n| L     |\n+---+---+\n", "line 2, column 2: a lever (L) or a tunnel's"},
        {"+---+---+\n| L>    |\n+---+---+\n", "line 2, column 3: a lever or a tunnel must be in"},
        {"+---+---+\n|<L b   |\n+---+---+\n", "line 2, column 7: the doors could shut a player in"},
        {"theme: moon\n+---+---+\n|       |\n+---+---+\n", "line 1, column 8: the theme must be"},
        {"type octile\nheight 2\nwidth 3\nmap\n...\n.x.\n", "line 6, column 2: expected a block"},
        {"type octile\nheight 2\nwidth 3\nmap\n...\n", "line 6, column 1: expected a block"},
        {"type octile\nheight 1\nwidth 3\nmap\n....\n", "line 5, column 4: the row is longer"},
        {"type octile\nheight 1\nwidth 3\nmap\n...\n...\n", "line 6, column 1: the map has more"},
        {"type octile\nheight two\n", "line 2, column 8: the height must be a whole number"},
        {"type octile\nheight 2\nmap\n", "line 3, column 1: the map's width must be given"},
        {"type octile\nwidth 257\n", "line 2, column 7: the maze is too large"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], cases[i][1]);
    }
}

static char *repeat(const char *first, const char *middle, int count, const char *last) {
    StringBuilder text = {0};
    string_add(&text, first);
    for (int i = 0; i < count; i++) {
        string_add(&text, middle);
    }
    string_add(&text, last);
    return string_finish(&text);
}

TEST(a_side_may_have_256_cells_and_no_more) {
    static const char *const forms[][4] = {
        {"#", ".", "\n", "line 1, column 257: the maze is too large"},
        {"#.\n", "#.\n", "", "line 257, column 1: the maze is too large"},
        {"+---+\n|   |\n", "+   +\n|   |\n", "+---+\n",
         "line 514, column 1: the maze is too large"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        char *fits = repeat(forms[i][0], forms[i][1], MAZE_MAX_SIDE - 1, forms[i][2]);
        char *too_large = repeat(forms[i][0], forms[i][1], MAZE_MAX_SIDE, forms[i][2]);
        Blueprint read = parse(fits);
        assert_int_equal(read.maze.width * read.maze.height, 2 * MAZE_MAX_SIDE);
        assert_refused(too_large, forms[i][3]);
        blueprint_destroy(&read);
        free(fits);
        free(too_large);
    }
}

TEST(a_folder_is_played_in_the_order_of_its_names) {
    Path folder = scratch_create();
    scratch_write(&folder, "level10.txt", "#.....\n");
    scratch_write(&folder, "Level2.txt", "#....\n");
    scratch_write(&folder, "a", "#...\n");
    const char *const ignored[] = {"README.md", ".hidden", "a~", "inner/b.txt"};
    for (size_t i = 0; i < COUNT_OF(ignored); i++) {
        scratch_write(&folder, ignored[i], "No maze");
    }
    MazeSeries series;
    Problem problem;
    assert_true(maze_series_load(folder.text, "", &series, &problem));
    assert_int_equal(series.count, 3);
    for (int i = 0; i < series.count; i++) {
        assert_int_equal(series.blueprints[i].maze.width, 4 + i);
    }
    maze_series_destroy(&series);
    scratch_write(&folder, "b.txt", "No maze");
    assert_false(maze_series_load(folder.text, "", &series, &problem));
    assert_contains(problem.text, "b.txt: line 1");
    scratch_remove(&folder);
}

static MazeDigest digest_of(const char *name, const Path *data) {
    MazeSeries series;
    Problem problem;
    assert_true(maze_series_load(name, data->text, &series, &problem));
    MazeDigest digest = series.digests[0];
    maze_series_destroy(&series);
    return digest;
}

TEST(a_digest_depends_on_the_maze_alone_and_never_changes) {
    Path data = scratch_create();
    scratch_write(&data, "mazes/blocks.txt", "P.\n#.\n");
    scratch_write(&data, "mazes/drawn.maze", "+-+-+\r\n|@  |\r\n+-+ +\r\n|#| |\r\n+-+-+");
    scratch_write(&data, "mazes/old-keep.txt", ".P\n#.\n");
    assert_string_equal(digest_of("blocks", &data).text, "557f93fb9eaab12c");
    assert_string_equal(digest_of("Drawn.maze", &data).text, digest_of("blocks", &data).text);
    assert_string_not_equal(digest_of("old-keep", &data).text, digest_of("blocks", &data).text);
    // The user's maze of that name has hidden the shipped one.
    assert_string_not_equal(digest_of("old-keep", &data).text,
                            digest_of("old-keep", &(Path){""}).text);
    scratch_remove(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_maze_of_any_style_reads_back_from_its_drawing),
        cmocka_unit_test(a_composed_maze_reads_back_from_its_drawing),
        cmocka_unit_test(each_mark_means_what_the_manual_says),
        cmocka_unit_test(the_posts_say_whether_an_s_is_a_snowman_or_a_start),
        cmocka_unit_test(a_maze_of_walls_alone_has_no_ground),
        cmocka_unit_test(a_short_line_of_blocks_ends_in_wall),
        cmocka_unit_test(pockets_are_filled_and_the_start_decides_which_they_are),
        cmocka_unit_test(a_bad_file_gets_its_line_column_and_cause),
        cmocka_unit_test(a_side_may_have_256_cells_and_no_more),
        cmocka_unit_test(a_folder_is_played_in_the_order_of_its_names),
        cmocka_unit_test(a_digest_depends_on_the_maze_alone_and_never_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
