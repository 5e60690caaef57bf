#include "client/app/game.h"

#include "client/view/proximity.h"
#include "common/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TOKENS_TO_OUTGROW_HINTS = 8 };

static const Micros pause_answer_margin = 200 * MILLISECOND;

static Game *game_create(void) {
    Game *game = memory_allocate(1, sizeof *game);
    game->hud_controls.hud = hud_create();
    return game;
}

Game *game_connect(SessionDef session, const EmbeddedServerDef *local) {
    Game *game = game_create();
    if (local != NULL) {
        game->local = local_game_open(local, &game->state.problem);
        if (game->local == NULL) {
            game->state.stage = SESSION_ENDED;
            game->state.reason = REASON_NO_REPLY;
            return game;
        }
        session.server = (Endpoint){.host = "127.0.0.1", .port = local_game_port(game->local)};
        session.transport = local_game_transport(game->local);
        session.trust = TRUST_OWN_SERVER;
    }
    game->def = session;
    game->profile = session.profile;
    game->session = session_open(&session);
    return game;
}

Game *game_replay(const char *path, Problem *problem) {
    Replay *replay = replay_open(path, problem);
    if (replay == NULL) {
        return NULL;
    }
    Game *game = game_create();
    game->replay = replay;
    game->hud_controls.is_replay = true;
    game->playback.length = replay_length(replay);
    return game;
}

void game_destroy(Game *game) {
    if (game == NULL) {
        return;
    }
    if (game->replay != NULL) {
        replay_close(game->replay);
    }
    if (game->session != NULL) {
        session_close(game->session);
    }
    local_game_close(game->local);
    hud_destroy(game->hud_controls.hud);
    free(game);
}

Problem game_progress(const Game *game) {
    const char *host = game->def.server.host;
    SessionStage stage = game->state.stage;
    Problem sentence;
    if (stage == SESSION_RECONNECTING) {
        problem_set(&sentence, "The connection was lost. Reconnecting...");
    } else if (game->local != NULL) {
        problem_set(&sentence, "Building the maze...");
    } else if (stage == SESSION_RESOLVING) {
        problem_set(&sentence, "Looking up %s...", host);
    } else if (stage == SESSION_CONNECTING) {
        problem_set(&sentence, "Waiting for %s to answer...", host);
    } else {
        problem_set(&sentence, "Fetching the maze...");
    }
    return sentence;
}

// A server that refuses a pause says nothing, so a refusal shows only as an answer that is overdue.
bool game_awaits_pause(const Game *game, Micros now) {
    Micros answer_time = (Micros)game->view.link.ping_ms * MILLISECOND + pause_answer_margin;
    return game->session != NULL && (!game->asked_to_pause || now < game->asked_at + answer_time);
}

bool game_wants_mouse(const Game *game) {
    return game_has_begun(game) && game_is_steered(game) && !game->cursor_is_free;
}

void game_request(Game *game, Request request) {
    if (game->session != NULL) {
        session_request(game->session, request);
    }
}

static void game_play(Game *game, const Frame *frame) {
    const Level *level = game->view.level;
    InputOptions options = {
        .sensitivity = frame->preferences->sensitivity,
        .invert = frame->preferences->invert,
        .crawler = game->control_style == CONTROLS_CRAWLER,
        .driving = game->view.stance == STANCE_DRIVING,
        .cheats = level != NULL && level->rules.move.cheats,
    };
    if (!options.cheats &&
        (frame_pressed(frame, ACTION_FLY) || frame_pressed(frame, ACTION_GOD_MODE))) {
        hud_notify(game->hud_controls.hud, "Flying needs a game with cheats on, such as Sandbox.");
    }
    Input input =
        input_builder_update(&game->input_builder, &frame->intent, &options, frame->seconds);
    if (session_frame(game->session, input, frame->now, &game->view)) {
        input_builder_confirm(&game->input_builder);
    }
}

static void game_advance_replay(Game *game, const Frame *frame) {
    if (playback_steer(&game->playback, frame->intent.pressed)) {
        camera_rig_cut(&game->rig);
    }
    if (!frame->menu_open) {
        playback_advance(&game->playback, (Micros)(frame->seconds * (float)SECOND));
    }
    replay_view(game->replay, game->playback.position, &game->view);
    // Without this, the footsteps would go on while the picture stands still.
    game->view.paused = frame->menu_open || playback_is_still(&game->playback);
}

// The player's own angles are used at once. Only when something else decides where they look do
// the angles come from the view.
static void game_aim(Game *game, const Frame *frame) {
    const View *view = &game->view;
    if (view->placed || !game_is_steered(game) || view->stance == STANCE_DRIVING) {
        game->input_builder.yaw = view->subject.yaw;
        game->input_builder.pitch = game_is_steered(game) ? 0 : view->subject.tilt;
    }
    game->helicam ^= frame_pressed(frame, ACTION_CAMERA);
    CameraRigOptions options = {
        .yaw = game->input_builder.yaw,
        .pitch = game->input_builder.pitch,
        .field_of_view = (float)frame->preferences->field_of_view,
        .helicam = game->helicam,
        .head_bob = frame->preferences->head_bob,
    };
    game->camera = camera_rig_update(&game->rig, view, &options, frame->seconds);
}

// The key that frees it is easily hit while walking.
static void game_tell_of_free_cursor(Game *game, const Frame *frame) {
    KeyName undo = frame_key_label(frame, ACTION_CAPTURE_CURSOR);
    if (undo.text[0] != '\0') {
        char notice[sizeof undo + 64];
        snprintf(notice, sizeof notice, "The mouse is free. Press %s to look around with it.",
                 undo.text);
        hud_notify(game->hud_controls.hud, notice);
    }
}

static void game_choose_cursor(Game *game, const Frame *frame) {
    if (game->control_style != game->view.level->rules.controls) {
        game->control_style = game->view.level->rules.controls;
        game->cursor_is_free = game->control_style == CONTROLS_CRAWLER;
    }
    if (frame_pressed(frame, ACTION_FREE_CURSOR) || frame_pressed(frame, ACTION_CAPTURE_CURSOR)) {
        game->cursor_is_free = frame_pressed(frame, ACTION_FREE_CURSOR);
    }
    if (frame_pressed(frame, ACTION_FREE_CURSOR)) {
        game_tell_of_free_cursor(game, frame);
    }
}

static bool profiles_differ(const Profile *a, const Profile *b) {
    return a->colour != b->colour || a->hat != b->hat || a->emote != b->emote ||
           strcmp(a->name, b->name) != 0;
}

// The key for using things also says ready in the lobby and after a run, and steps through the
// ballot at the podium.
static void game_take_part_in_evening(Game *game, const Frame *frame) {
    const View *view = &game->view;
    const Evening *evening = &view->evening;
    if (!frame_pressed(frame, ACTION_USE) || proximity_uses_buggy(view)) {
        return;
    }
    if (view->phase == PHASE_LOBBY) {
        game_request(game, (Request){REQUEST_READY, .value = !evening->own_ready});
    } else if (view_run_is_over(view)) {
        game->hud_controls.is_ready = true;
        game_request(game, (Request){REQUEST_READY, .value = true});
    } else if (view->phase == PHASE_PODIUM && evening->option_count > 0) {
        game_request(
            game, (Request){REQUEST_VOTE, .value = evening->own_vote % evening->option_count + 1});
    }
}

static void game_send_requests(Game *game, const Frame *frame) {
    const View *view = &game->view;
    // The notice of a reconnect is a menu too. It must not pause, because the reconnect ends only
    // with a snapshot, and a paused server of release 1.0 sends none.
    bool wants_pause = frame->menu_open && game->state.stage == SESSION_PLAYING;
    if (wants_pause != game->asked_to_pause) {
        game->asked_to_pause = wants_pause;
        game->asked_at = frame->now;
        game_request(game, (Request){.kind = wants_pause ? REQUEST_PAUSE : REQUEST_RESUME});
    }
    game_take_part_in_evening(game, frame);
    // The results of a run show the leaderboard too.
    if (frame_pressed(frame, ACTION_SCOREBOARD) || view_has_event(view, EVENT_LOST)) {
        game_request(game, (Request){.kind = REQUEST_RECORDS});
    }
    if (frame_pressed(frame, ACTION_JUMP) && view->status == STATUS_WATCHING) {
        game_request(game, (Request){.kind = REQUEST_WATCH});
    }
    if (frame_pressed(frame, ACTION_MARK)) {
        Point place =
            camera_rig_pointed_place(view, game->input_builder.yaw, game->input_builder.pitch);
        game_request(game, (Request){REQUEST_MARK, .place = place});
    }
    if (frame_pressed(frame, ACTION_EMOTE)) {
        game_request(game, (Request){.kind = REQUEST_EMOTE});
    }
    // The profile is not sent while the menu is open, or others would see each letter being typed.
    Profile profile = preferences_profile(frame->preferences);
    if (!frame->menu_open && profiles_differ(&profile, &game->profile)) {
        game->profile = profile;
        session_set_profile(game->session, &profile);
    }
}

void game_update(Game *game, const Frame *frame) {
    if (game->replay != NULL) {
        game_advance_replay(game, frame);
    } else if (game->session != NULL) {
        if (game->local != NULL) {
            local_game_update(game->local);
        }
        game->state = session_state(game->session);
        game_play(game, frame);
    }
    if (!game_has_begun(game)) {
        return;
    }
    game_aim(game, frame);
    game_choose_cursor(game, frame);
    hud_controls_update(&game->hud_controls, &game->view, frame, game->replay == NULL);
    if (game->replay == NULL) {
        game_send_requests(game, frame);
    }
    game->has_outgrown_hints |= game_is_steered(game) && game->view.phase == PHASE_CLEARED &&
                                game->view.tokens_taken >= TOKENS_TO_OUTGROW_HINTS;
}

void game_draw(Game *game, Ui *ui, const Frame *frame) {
    hud_controls_draw(&game->hud_controls, ui, &game->view, &game->camera, frame,
                      game_is_steered(game));
    if (game->replay != NULL) {
        hud_controls_draw_playback(ui, &game->playback, frame);
    } else if (hud_controls_draw_chat(&game->hud_controls, ui)) {
        session_say(game->session, game->hud_controls.message);
    }
}
