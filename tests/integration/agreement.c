#include "tests/integration/agreement.h"

#include "common/maze/sight.h"
#include "tests/support/test.h"

#include <stdlib.h>

static void assert_same_level(const Level *seen, const Level *real) {
    assert_int_equal(seen->number, real->number);
    assert_int_equal(seen->token_total, real->token_total);
    assert_int_equal(seen->rules.move.walk_speed, real->rules.move.walk_speed);
    assert_int_equal(seen->maze.width, real->maze.width);
    assert_int_equal(seen->maze.height, real->maze.height);
    assert_memory_equal(seen->maze.sides, real->maze.sides,
                        (size_t)real->maze.width * real->maze.height);
    assert_int_equal(seen->maze.theme, real->maze.theme);
    for (int index = 0; index < real->maze.width * real->maze.height; index++) {
        Cell cell = maze_cell(&real->maze, index);
        assert_true(ground_equal(ground_at(&seen->maze, cell), ground_at(&real->maze, cell)));
    }
}

// No token is shown that is not there, and none on the minimap is missing.
static void assert_same_tokens(const View *view, const World *world) {
    const Maze *maze = &view->level->maze;
    assert_int_equal(view->tokens_left, world_progress(world).tokens_left);
    for (int index = 0; index < maze->width * maze->height; index++) {
        Cell cell = maze_cell(maze, index);
        bool on_minimap = view->status == STATUS_PLAYING &&
                          abs(cell.x - view->tokens.centre.x) <= MINIMAP_SIDE / 2 &&
                          abs(cell.z - view->tokens.centre.z) <= MINIMAP_SIDE / 2;
        if (on_minimap || window_has(&view->tokens, cell)) {
            assert_int_equal(window_has(&view->tokens, cell), world_has_token(world, cell));
        }
    }
}

static void assert_same_scores(const View *view, const SimGame *game) {
    ServerStats stats = server_stats(game->server);
    assert_int_equal(view->standings.player_count, stats.people + stats.bots);
    assert_true(view->standings.row_count > 0);
    for (int row = 0; row < view->standings.row_count; row++) {
        ServerPlayer real;
        assert_true(server_player(game->server, view->standings.rows[row].id, &real));
        assert_int_equal(view->standings.rows[row].score, real.summary.score);
        assert_string_equal(view->standing_profiles[row].name, real.profile.name);
    }
}

static void assert_agrees(const SimGame *game, const SimPlayer *player) {
    const View *view = player->view;
    PlayerSummary real = sim_on_server(game, player).summary;
    assert_true(sim_is_playing(player));
    assert_same_level(view->level, world_level(sim_world(game)));
    assert_same_tokens(view, sim_world(game));
    assert_same_scores(view, game);
    assert_int_equal(view->score, real.score);
    assert_int_equal(view->status, real.status);
    assert_float_equal(view->subject.position[0], fixed_to_units(real.position.x), 0.001);
    assert_float_equal(view->subject.position[2], fixed_to_units(real.position.z), 0.001);
}

// Snowmen go on catching those who stand still, so wait for a stretch in which nothing happens.
static void await_quiet(SimGame *game) {
    int loss = game->def.link.loss_percent;
    Micros stretch = (loss > 10 ? 12 : 3) * SECOND;
    Micros deadline = game->now + 600 * SECOND;
    for (Micros since = game->now; game->now - since < stretch;) {
        sim_step(game);
        since = game->event_count > 0 ? game->now : since;
        assert_true(game->now < deadline);
    }
}

void assert_all_agree(SimGame *game) {
    for (int i = 0; i < game->player_count; i++) {
        game->players[i]->by_hand = true;
        game->players[i]->input = (Input){0};
    }
    await_quiet(game);
    for (int i = 0; i < game->player_count; i++) {
        assert_agrees(game, game->players[i]);
        game->players[i]->by_hand = false;
    }
}

Reason await_end(SimGame *game, const SimPlayer *player) {
    SIM_UNTIL(game, 200, client_stage(player->client) == CLIENT_ENDED);
    Problem explanation;
    return client_reason(player->client, &explanation);
}
