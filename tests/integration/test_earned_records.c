// Which cleared levels become whose records, in real games with the real records.
#include "server/records/result_tracker.h"
#include "tests/sim/game.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

typedef struct {
    Path folder;
    SimGame *game;
    Records *records;
    ResultTracker tracker;
    int bests, assisted_bests;
    int64_t tokens, wins;
} Run;

static void on_event(void *context, const Event *event, const char *text) {
    (void)text;
    Run *run = context;
    result_tracker_count(&run->tracker, run->game->server, event, run->game->now);
}

static void on_saved(void *context, const Change *change) {
    Run *run = context;
    run->bests += change->result.is_best;
    run->assisted_bests += change->result.is_best && change->result.category.is_assisted;
    run->tokens += change->result.gained.tokens;
    run->wins += change->result.gained.wins;
}

static void on_tried(void *context, ChangeNumber last, const Problem *problem) {
    (void)context, (void)last;
    assert_null(problem);
}

static void on_reread(void *context) {
    (void)context;
}

// The levels have 25 cells and about as many tokens, and nobody is caught.
static void run_start(Run *run, Mode mode, int bots) {
    SimDef def = sim_defaults(mode);
    def.world.rules.maze.first_side = 5;
    def.world.rules.maze.growth = 0;
    def.world.rules.shared.catching = CAUGHT_NEVER;
    def.options.bots = bots;
    def.options.bot_skill = SKILL_EASY;
    def.on_event = on_event;
    def.context = run;
    *run = (Run){.folder = scratch_create()};
    RecordsHooks hooks = {run, on_saved, on_tried, .on_reread = on_reread};
    run->records =
        records_open(scratch_path(&run->folder, "records.db").text, hooks, &(Problem){0});
    run->tracker = result_tracker_create(run->records, def.world.max_players);
    run->game = sim_create(&def);
}

static void run_finish(Run *run) {
    while (records_are_saving(run->records)) {
        records_update(run->records, 0);
    }
    sim_destroy(run->game);
    result_tracker_destroy(&run->tracker);
    records_close(run->records);
    scratch_remove(&run->folder);
}

static void play_until(const Run *run, EventKind kind, int count) {
    SIM_UNTIL(run->game, 1000, run->game->event_counts[kind] == count);
}

static int tokens_this_level(const Run *run, const SimPlayer *player) {
    return sim_is_playing(player) ? sim_on_server(run->game, player).summary.tokens_this_level : 0;
}

TEST(a_level_that_one_clears_alone_is_a_record) {
    Run run;
    run_start(&run, MODE_CLASSIC, 0);
    sim_join(run.game, "Ann");
    play_until(&run, EVENT_CLEARED, 2);
    run_finish(&run);
    assert_true(run.bests == 2 && run.assisted_bests == 0);
}

TEST(a_share_of_the_work_beside_a_bot_is_an_assisted_record) {
    Run run;
    run_start(&run, MODE_CLASSIC, 2);
    sim_join(run.game, "Ann");
    play_until(&run, EVENT_CLEARED, 2);
    run_finish(&run);
    assert_true(run.bests == 2 && run.assisted_bests == 2);
}

TEST(one_token_is_no_record) {
    Run run;
    run_start(&run, MODE_CLASSIC, 4);
    SimPlayer *ann = sim_join(run.game, "Ann");
    SIM_UNTIL(run.game, 60, tokens_this_level(&run, ann) > 0);
    ann->by_hand = true;
    play_until(&run, EVENT_CLEARED, 1);
    run_finish(&run);
    assert_true(run.bests == 0 && run.tokens > 0);
}

TEST(a_latecomer_does_not_inherit_the_levels_of_others) {
    Run run;
    run_start(&run, MODE_CLASSIC, 2);
    play_until(&run, EVENT_CLEARED, 6);
    sim_join(run.game, "Ann");
    play_until(&run, EVENT_CLEARED, 7);
    run_finish(&run);
    assert_true(run.bests == 0 && run.tokens >= 7);
}

TEST(a_round_is_saved_to_the_totals_as_it_ends_and_sets_no_best) {
    Run run;
    run_start(&run, MODE_PARTY, 2);
    sim_join(run.game, "Ann");
    play_until(&run, EVENT_ROUND_OVER, 1);
    run_finish(&run);
    assert_true(run.bests == 0 && run.tokens > 0);
}

TEST(tokens_from_an_earlier_match_earn_nothing) {
    Run run;
    run_start(&run, MODE_CLASSIC, 2);
    SimPlayer *ann = sim_join(run.game, "Ann");
    Rules rules = run.game->def.world.rules;
    server_restart(run.game->server, &rules, 2); // This match sets no records.
    play_until(&run, EVENT_CLEARED, 6);
    sim_request(ann, REQUEST_SHORE);
    sim_run(run.game, 1);
    server_restart(run.game->server, &rules, 1);
    play_until(&run, EVENT_CLEARED, 12);
    sim_request(ann, REQUEST_PLAY);
    play_until(&run, EVENT_CLEARED, 13);
    run_finish(&run);
    assert_true(run.tokens >= 3); // That is enough for this level, but not for the run.
    assert_int_equal(run.bests, 0);
}

TEST(one_token_taken_by_a_bot_is_no_help) {
    Run run;
    run_start(&run, MODE_CLASSIC, 0);
    SimPlayer *bot = sim_prepare(run.game, "Bot");
    bot->def.server_link.hello.profile.is_bot = true;
    sim_connect(run.game, bot);
    SIM_UNTIL(run.game, 60, tokens_this_level(&run, bot) > 0);
    bot->by_hand = true;
    sim_join(run.game, "Ann");
    play_until(&run, EVENT_CLEARED, 1);
    run_finish(&run);
    assert_true(run.bests == 1 && run.assisted_bests == 0);
}

TEST(those_who_tie_for_a_match_all_have_the_win_saved) {
    Run run;
    run_start(&run, MODE_ARENA, 0);
    SimPlayer *ann = sim_join(run.game, "Ann");
    SimPlayer *bob = sim_join(run.game, "Bob");
    ann->by_hand = bob->by_hand = true;
    SIM_UNTIL(run.game, 10, sim_is_playing(ann) && sim_is_playing(bob));
    ServerPlayer first = sim_on_server(run.game, ann);
    assert_int_equal(first.summary.score, sim_on_server(run.game, bob).summary.score);
    on_event(&run,
             &(Event){.kind = EVENT_MATCH_OVER, .actor = first.id, .value = first.summary.score},
             "");
    run_finish(&run);
    assert_int_equal(run.wins, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_that_one_clears_alone_is_a_record),
        cmocka_unit_test(a_share_of_the_work_beside_a_bot_is_an_assisted_record),
        cmocka_unit_test(one_token_is_no_record),
        cmocka_unit_test(a_latecomer_does_not_inherit_the_levels_of_others),
        cmocka_unit_test(a_round_is_saved_to_the_totals_as_it_ends_and_sets_no_best),
        cmocka_unit_test(tokens_from_an_earlier_match_earn_nothing),
        cmocka_unit_test(one_token_taken_by_a_bot_is_no_help),
        cmocka_unit_test(those_who_tie_for_a_match_all_have_the_win_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
