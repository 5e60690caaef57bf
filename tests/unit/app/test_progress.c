// What counts for the player's personal bests, and the file that keeps them.
#include "client/progress/personal_bests.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum { TODAY = 20270201 };

typedef struct {
    Level level;
    View view;
    RunLog run;
    int32_t best;
} Player;

// Plays that level against a par of 10 seconds, and returns whether the depth grew.
static bool clear(Player *player, int number, int tokens, int32_t milliseconds) {
    View *view = &player->view;
    player->level.serial++;
    player->level.number = number;
    *view = (View){.level = &player->level, .par_ms = 10000, .tokens_taken = view->tokens_taken};
    assert_false(run_log_follow(&player->run, view, player->best));
    view->tokens_taken += tokens;
    view->played_ms = milliseconds;
    view->phase = PHASE_CLEARED;
    bool has_grown = run_log_follow(&player->run, view, player->best);
    assert_false(run_log_follow(&player->run, view, player->best));
    return has_grown;
}

TEST(a_run_keeps_each_levels_medal_until_the_next_run) {
    Player player = {.level.is_standard = true};
    assert_true(clear(&player, 1, 5, 9000) && clear(&player, 2, 5, 19000));
    assert_true(player.run.depth == 2 && player.run.medals.levels[0] == MEDAL_GOLD &&
                player.run.medals.levels[1] == MEDAL_BRONZE);
    PersonalBests bests = {0};
    personal_bests_add_run(&bests, &player.run, TODAY);
    assert_true(clear(&player, 1, 5, 14000));
    assert_true(player.run.depth == 1 && player.run.medals.levels[1] == MEDAL_NONE);
    personal_bests_add_run(&bests, &player.run, TODAY);
    assert_true(bests.depth == 2 && bests.medals.levels[0] == MEDAL_GOLD);
}

TEST(only_a_whole_run_that_a_person_played_under_the_modes_rules_counts) {
    Player changed_rules = {0};
    assert_false(clear(&changed_rules, 1, 5, 9000));
    Player autopilot = {.level.is_standard = true, .best = NO_BEST};
    assert_false(clear(&autopilot, 1, 5, 9000));
    Player bystander = {.level.is_standard = true};
    assert_false(clear(&bystander, 1, 0, 9000));
    Player latecomer = {.level.is_standard = true};
    assert_false(clear(&latecomer, 2, 5, 9000));
    Player skipper = {.level.is_standard = true};
    assert_true(clear(&skipper, 1, 5, 9000));
    assert_false(clear(&skipper, 7, 20, 9000));
}

TEST(two_clients_add_to_one_file_and_today_replaces_an_earlier_daily_depth) {
    Path home = scratch_create();
    setenv("XDG_DATA_HOME", home.text, true);
    Problem problem = {""};
    PersonalBests first = {2, {{MEDAL_GOLD, MEDAL_BRONZE}}, 20270131, 2};
    PersonalBests second = {3, {{MEDAL_SILVER, MEDAL_SILVER}}, TODAY, 1};
    PersonalBests read = {0};
    assert_true(personal_bests_load(&read, TODAY, &problem) && read.depth == 0);
    assert_true(personal_bests_save(&second, TODAY, &problem) &&
                personal_bests_save(&first, TODAY, &problem));
    assert_string_equal(problem.text, ""); // The title screen would show it.
    assert_true(personal_bests_load(&read, TODAY, &problem));
    assert_true(read.depth == 3 && read.medals.levels[0] == MEDAL_GOLD &&
                read.medals.levels[1] == MEDAL_SILVER &&
                medals_count(&read.medals, MEDAL_GOLD) == 1);
    assert_true(personal_bests_daily(&read, TODAY) == 1 &&
                personal_bests_daily(&read, 20270202) == 0);
    scratch_remove(&home);
}

TEST(a_daily_maze_with_a_wrong_date_leaves_todays_depth_alone) {
    static const Date wrong[] = {20991231, 20279999, 1};
    Path home = scratch_create();
    setenv("XDG_DATA_HOME", home.text, true);
    PersonalBests bests = {0};
    Problem problem;
    for (int i = 0; i < (int)(sizeof wrong / sizeof wrong[0]); i++) {
        personal_bests_add_run(&bests, &(RunLog){.date = wrong[i], .depth = 9}, TODAY);
        assert_true(personal_bests_save(&bests, TODAY, &problem));
        personal_bests_add_run(&bests, &(RunLog){.date = TODAY, .depth = i + 1}, TODAY);
        assert_true(personal_bests_save(&bests, TODAY, &problem));
        assert_int_equal(personal_bests_daily(&bests, TODAY), i + 1);
    }
    scratch_remove(&home);
}

TEST(a_file_that_cannot_be_read_is_named_and_left_alone) {
    static const char *const cases[][2] = {
        {"{\"depth\": 3, \"medals\": [\"gold\"", "progress.json"},
        {"{\"format\": 2, \"depth\": 1, \"medals\": []}", "newer Snowmaze"},
        {"{\"depth\": -1, \"medals\": []}", "\"depth\" must"},
        {"{\"depth\": 1, \"medals\": [\"tin\"]}", "\"medals\" must"},
        {"{\"depth\": 1, \"medals\": [], \"daily\": {\"date\": \"2027-13-01\", \"depth\": 1}}",
         "\"daily\" must"},
    };
    Path home = scratch_create();
    setenv("XDG_DATA_HOME", home.text, true);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Path file = scratch_write(&home, "snowmaze/progress.json", cases[i][0]);
        PersonalBests bests = {.depth = 9};
        Problem problem;
        assert_false(personal_bests_save(&bests, TODAY, &problem));
        assert_contains(problem.text, cases[i][1]);
        size_t length = 0;
        char *kept = file_read(file.text, 1024, &length, &problem);
        assert_string_equal(kept, cases[i][0]);
        free(kept);
    }
    scratch_remove(&home);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_keeps_each_levels_medal_until_the_next_run),
        cmocka_unit_test(only_a_whole_run_that_a_person_played_under_the_modes_rules_counts),
        cmocka_unit_test(two_clients_add_to_one_file_and_today_replaces_an_earlier_daily_depth),
        cmocka_unit_test(a_daily_maze_with_a_wrong_date_leaves_todays_depth_alone),
        cmocka_unit_test(a_file_that_cannot_be_read_is_named_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
