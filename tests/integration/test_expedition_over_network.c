// An expedition between a real server and real clients.
#include "client/net/recording.h"
#include "client/net/replay.h"
#include "client/progress/run_log.h"
#include "tests/integration/agreement.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void record(void *recorder, int version, const uint8_t *message, size_t length) {
    assert_true(recorder_write(recorder, version, message, length, &(Problem){0}));
}

static void assert_replay_shows(const Path *file, const Medals *medals) {
    Replay *replay = replay_open(file->text, &(Problem){0});
    View view;
    RunLog run = {0};
    Level last = {0};
    int openings = 0;
    for (Micros moment = 0; moment < replay_length(replay); moment += SECOND / 10) {
        replay_view(replay, moment, &view);
        if (view.level != NULL) {
            last = *view.level;
            run_log_follow(&run, &view, NO_BEST);
            openings += view_has_event(&view, EVENT_WAY_OUT_OPEN);
        }
    }
    assert_true(openings == 3 && last.lesson == LESSON_STALKER && view.lives > 0);
    assert_int_equal(last.date, 20270131);
    assert_memory_equal(&run.medals, medals, sizeof *medals);
    replay_close(replay);
}

TEST(four_on_a_poor_link_go_down_three_levels_and_the_recording_has_their_medals) {
    Path folder = scratch_create();
    Path file = scratch_path(&folder, "daily.rec");
    SimDef def = sim_defaults(MODE_EXPEDITION);
    def.link = (LinkQuality){.round_trip_ms = 200, .jitter_ms = 30, .loss_percent = 5};
    def.world.today = 20270131;
    SimGame *game = sim_create(&def);
    SimPlayer *player = sim_prepare(game, "Recorder");
    player->def.on_message = record;
    player->def.context = recorder_open(file.text, &(Problem){0});
    sim_connect(game, player);
    assert_true(sim_gather(game, 3));
    RunLog run = {0};
    for (Micros end = game->now + 400 * SECOND; run.level < 4; sim_step(game)) {
        assert_true(game->now < end);
        if (player->view->level != NULL) {
            run_log_follow(&run, player->view, 0);
        }
    }
    assert_int_equal(medals_count(&run.medals, MEDAL_NONE), MEDAL_LEVELS - 3);
    assert_all_agree(game);
    recorder_close(player->def.context);
    sim_destroy(game);
    assert_replay_shows(&file, &run.medals);
    scratch_remove(&folder);
}

static void say_ready(SimGame *game, SimPlayer *player) {
    client_send(player->client,
                (ClientMessage){.kind = CLIENT_REQUEST, .request = {REQUEST_READY, .value = 1}});
    sim_run(game, 1);
}

// Walking straight ahead meets the first level's drifter.
TEST(the_results_of_a_run_end_once_every_person_is_ready) {
    SimDef def = sim_defaults(MODE_EXPEDITION);
    def.world.rules.shared.lives = 1;
    SimGame *game = sim_create(&def);
    SimPlayer *players[2];
    for (int i = 0; i < 2; i++) {
        players[i] = sim_prepare(game, i == 0 ? "Ann" : "Bo");
        players[i]->by_hand = true;
        sim_connect(game, players[i]);
    }
    for (int run = 1; run <= 2; run++) {
        sim_run(game, 4); // Until the shields are gone.
        players[0]->input = players[1]->input = (Input){.forward = AXIS_MAX, .yaw = QUARTER_TURN};
        SIM_UNTIL(game, 30, game->event_counts[EVENT_LOST] == run);
        players[0]->input = players[1]->input = (Input){0};
        say_ready(game, players[run % 2]);
        assert_true(view_run_is_over(players[0]->view));
        say_ready(game, players[1 - run % 2]);
        assert_true(players[0]->view->phase == PHASE_PLAYING && players[0]->view->lives == 1);
    }
    sim_destroy(game);
}

// The map is blanked, and the run's log begun afresh, when the view's serial changes.
TEST(another_try_at_the_first_daily_level_is_a_new_level_for_the_client) {
    SimDef def = sim_defaults(MODE_EXPEDITION);
    def.world.today = 20270131;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, 1));
    uint16_t first = game->players[0]->view->level->serial;
    server_restart(game->server, &def.world.rules, 1);
    sim_run(game, 1);
    assert_int_equal(game->players[0]->view->level->serial, first + 1);
    sim_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            four_on_a_poor_link_go_down_three_levels_and_the_recording_has_their_medals),
        cmocka_unit_test(the_results_of_a_run_end_once_every_person_is_ready),
        cmocka_unit_test(another_try_at_the_first_daily_level_is_a_new_level_for_the_client),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
