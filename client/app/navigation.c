#include "client/app/navigation.h"

#include "common/base/text.h"
#include "common/os/clock.h"

#include <stdio.h>

static const Micros reaction_time = 1500 * MILLISECOND;

static void navigation_end_game(Navigation *navigation) {
    if (navigation->game != NULL && navigation->game->has_outgrown_hints) {
        navigation->config->preferences.hints = false;
    }
    game_destroy(navigation->game);
    navigation->game = NULL;
}

static EmbeddedServerDef local_server_for(const Navigation *navigation, MenuChoice choice) {
    const Preferences *preferences = &navigation->config->preferences;
    int bots = preferences->mode == MODE_EXPEDITION ? preferences->companions : preferences->bots;
    EmbeddedServerDef def = {
        .name = "Local game",
        .mode = preferences->mode,
        .maze = preferences->maze,
        .players = bots > 0 ? bots + 1 : 0,
        .bot_skill = (Skill)preferences->bot_skill,
        .seed = navigation->config->seed,
    };
    if (choice == CHOICE_DAILY) {
        def.mode = MODE_EXPEDITION;
        def.is_daily = true;
        def.maze = (Path){0};
        def.players = 0;
    } else if (choice == CHOICE_HOST) {
        def.is_hosted = true;
        def.bind = preferences->host_bind;
        def.port = preferences->host_port;
        text_make_plain(def.name, sizeof def.name, preferences->host_name);
        text_make_plain(def.password, sizeof def.password, navigation->menu.host_password);
    }
    return def;
}

static void navigation_connect(Navigation *navigation, MenuChoice start_choice, Trust trust) {
    const ClientSettings *config = navigation->config;
    bool records = config->record.text[0] != '\0' && !navigation->has_recorded;
    SessionDef session = {
        .server = navigation->menu.server,
        .transport = config->page_server,
        .profile = preferences_profile(&config->preferences),
        .trust = trust,
        .new_key = navigation->new_key,
        .autoplay = config->autoplay,
        .record_path = records ? config->record.text : NULL,
    };
    session.profile.is_bot = config->autoplay; // So that it sets no records.
    text_copy(session.password, sizeof session.password, navigation->menu.password);
    EmbeddedServerDef local = local_server_for(navigation, start_choice);
    navigation->game = game_connect(session, start_choice != CHOICE_JOIN ? &local : NULL);
    navigation->menu.password_was_sent |= start_choice == CHOICE_JOIN;
    navigation->start_choice = start_choice;
    navigation->stage = SESSION_RESOLVING;
    menu_return(&navigation->menu);
    menu_open(&navigation->menu, SCREEN_CONNECTING);
}

bool navigation_start(Navigation *navigation, ClientSettings *config, Log *log, Problem *problem) {
    *navigation = (Navigation){.config = config, .log = log, .menu.address = config->server};
    text_copy(navigation->menu.password, sizeof navigation->menu.password, config->password);
    personal_bests_load(&navigation->bests, clock_utc_date(), &navigation->bests_problem);
    if (config->replay.text[0] != '\0') {
        navigation->game = game_replay(config->replay.text, problem);
        return navigation->game != NULL;
    }
    navigation->menu.is_in_page = config->is_in_page;
    menu_open(&navigation->menu, SCREEN_TITLE);
    if (config->server.text[0] != '\0') {
        if (!endpoint_parse(config->server.text, &navigation->menu.server, problem)) {
            return false;
        }
        navigation->first_choice = CHOICE_JOIN;
    } else if (config->daily) {
        navigation->first_choice = CHOICE_DAILY;
    } else if (config->play || config->autoplay) {
        navigation->first_choice = CHOICE_PLAY;
    }
    if (navigation->first_choice != CHOICE_NONE) {
        menu_open(&navigation->menu, SCREEN_CONNECTING);
    }
    return true;
}

void navigation_finish(Navigation *navigation) {
    navigation_end_game(navigation);
    hosting_finish(&navigation->hosting);
    menu_close(&navigation->menu);
}

static void navigation_on_playing(Navigation *navigation) {
    Preferences *preferences = &navigation->config->preferences;
    const Endpoint *server = &navigation->game->def.server;
    menu_close(&navigation->menu);
    navigation->interrupted_at = 0;
    navigation->has_recorded = true;
    if (navigation->start_choice == CHOICE_JOIN &&
        !client_settings_is_unattended(navigation->config)) {
        preferences_add_recent(preferences, server);
    }
    if (navigation->start_choice == CHOICE_HOST) {
        char news[sizeof(Invitation) + 32];
        snprintf(news, sizeof news, "Others can join at %s",
                 navigation->hosting.invitation.addresses);
        navigation_notify(navigation, news);
    }
    if (navigation->game->state.warning.text[0] != '\0') {
        navigation_notify(navigation, navigation->game->state.warning.text);
    }
    LOG(navigation->log, "playing", LOG_STRING("host", server->host),
        LOG_INT("port", server->port));
}

static void navigation_on_ended(Navigation *navigation) {
    SessionState state = navigation->game->state;
    LOG(navigation->log, "disconnected", LOG_STRING("reason", reason_name(state.reason)),
        LOG_STRING("text", state.problem.text));
    navigation->new_key = state.new_key;
    navigation_end_game(navigation);
    menu_fail(&navigation->menu, state.reason, &state.problem);
    if (client_settings_is_unattended(navigation->config)) {
        navigation->failure = state.problem;
        navigation->is_over = true;
    }
}

static void navigation_follow_connection(Navigation *navigation, Micros now) {
    SessionStage stage = navigation->game->state.stage;
    if (stage == navigation->stage ||
        (stage == SESSION_PLAYING && !game_has_begun(navigation->game))) {
        return;
    }
    navigation->stage = stage;
    if (game_has_begun(navigation->game)) {
        navigation->interrupted_at = now;
    }
    if (stage == SESSION_PLAYING) {
        navigation_on_playing(navigation);
    } else if (stage == SESSION_RECONNECTING) {
        menu_close(&navigation->menu);
        menu_open(&navigation->menu, SCREEN_CONNECTING);
    } else if (stage == SESSION_ENDED) {
        navigation_on_ended(navigation);
    }
}

// Losing the focus pauses only a game that nobody else can join, since a host or a guest may well
// have two windows open.
static bool should_pause_for_lost_focus(const Navigation *navigation, const Frame *frame) {
    bool is_private =
        navigation->start_choice == CHOICE_PLAY || navigation->start_choice == CHOICE_DAILY;
    return frame->devices->lost_focus && is_private && !navigation_takes_keyboard(navigation) &&
           !navigation->config->autoplay && !client_settings_is_unattended(navigation->config);
}

static void navigation_open_screens(Navigation *navigation, const Frame *frame) {
    // Esc always works, so that no binding can shut a player in.
    bool escapes =
        !navigation_takes_keyboard(navigation) && frame->devices->pressed[GLFW_KEY_ESCAPE];
    escapes |= frame_pressed(frame, ACTION_MENU) && !frame->devices->prefers_pad;
    if (escapes && navigation->game->hud_controls.large_map) {
        navigation->game->hud_controls.large_map = false;
    } else if (escapes || frame_pressed(frame, ACTION_MENU) ||
               should_pause_for_lost_focus(navigation, frame)) {
        menu_open(&navigation->menu, SCREEN_PAUSE);
    } else if (frame_pressed(frame, ACTION_QUIT)) {
        navigation->interrupted_at = frame->now; // Quit's key is easily hit while walking.
        menu_open(&navigation->menu, SCREEN_QUIT);
    } else if (frame_pressed(frame, ACTION_HELP)) {
        menu_open(&navigation->menu, SCREEN_HELP);
    }
}

static void navigation_update_hosting(Navigation *navigation) {
    const Preferences *preferences = &navigation->config->preferences;
    const Game *game = navigation->game;
    bool is_hosting =
        game != NULL && game->local != NULL && navigation->start_choice == CHOICE_HOST;
    if (!is_hosting && menu_screen(&navigation->menu) != SCREEN_HOST) {
        hosting_stop(&navigation->hosting);
        return;
    }
    if (hosting_update(&navigation->hosting, preferences, is_hosting ? game->local : NULL)) {
        const RouterStatus *router = &navigation->hosting.router;
        if (router->state == ROUTER_OPEN) {
            LOG(navigation->log, "port_opened",
                LOG_STRING("address", address_host_text(router->outside).text),
                LOG_INT("port", address_port(router->outside)),
                LOG_STRING("invite", navigation->hosting.invitation.invite.text));
        }
        navigation_notify(navigation, navigation->hosting.invitation.who.text);
    }
}

const Invitation *navigation_invitation(const Navigation *navigation) {
    const Hosting *hosting = &navigation->hosting;
    return address_kind(hosting->bind) != ADDRESS_NONE ? &hosting->invitation : NULL;
}

static void navigation_follow_run(Navigation *navigation) {
    Game *game = navigation->game;
    RunLog *run = &game->hud_controls.run;
    int32_t best_depth = game_is_steered(game) ? navigation->bests.depth : NO_BEST;
    if (!run_log_follow(run, &game->view, best_depth)) {
        return;
    }
    Date today = clock_utc_date();
    personal_bests_add_run(&navigation->bests, run, today);
    navigation->bests_problem = (Problem){0};
    if (!personal_bests_save(&navigation->bests, today, &navigation->bests_problem)) {
        Problem notice;
        problem_set(&notice, "Your progress is not saved: %s", navigation->bests_problem.text);
        navigation_notify(navigation, notice.text);
    }
    LOG(navigation->log, "progress", LOG_INT("depth", run->depth),
        LOG_INT("best", navigation->bests.depth));
}

// The list follows those who come and go. The server answers at most four requests a second.
static void navigation_ask_for_players(Navigation *navigation, Micros now) {
    Screen screen = menu_screen(&navigation->menu);
    int page = navigation->menu.player_page;
    Micros interval = page != navigation->game->view.players.page ? SECOND / 3 : SECOND;
    if ((screen == SCREEN_PLAYERS || screen == SCREEN_PLAYER) &&
        now - navigation->players_asked_at >= interval) {
        navigation->players_asked_at = now;
        game_request(navigation->game, (Request){REQUEST_PLAYERS, .value = page});
    }
}

void navigation_update(Navigation *navigation, const Frame *frame) {
    navigation_update_hosting(navigation);
    if (navigation->game == NULL) {
        return;
    }
    navigation_open_screens(navigation, frame);
    game_update(navigation->game, frame);
    if (game_has_begun(navigation->game)) {
        navigation->tokens = navigation->game->view.tokens_taken;
        navigation_follow_run(navigation);
        navigation_ask_for_players(navigation, frame->now);
    }
    if (navigation->game->replay == NULL) {
        navigation_follow_connection(navigation, frame->now);
    } else if (navigation->config->json && navigation->config->seconds == 0) {
        navigation->is_over |= playback_is_over(&navigation->game->playback);
    }
}

static void navigation_go_to(Navigation *navigation, RequestKind place) {
    game_request(navigation->game, (Request){.kind = REQUEST_RESUME});
    game_request(navigation->game, (Request){.kind = place});
    menu_close(&navigation->menu);
}

static void navigation_take_part(Navigation *navigation, MenuChoice choice) {
    game_request(navigation->game, choice == CHOICE_READY
                                       ? (Request){REQUEST_READY, .value = 1}
                                       : (Request){REQUEST_VOTE, .value = navigation->menu.vote});
    menu_close(&navigation->menu);
}

// The menu closes, so that the player sees the server's answers in the chat.
static void navigation_give_commands(Navigation *navigation) {
    Menu *menu = &navigation->menu;
    for (int i = 0; i < menu->command_count; i++) {
        session_say(navigation->game->session, menu->commands[i]);
    }
    menu->command_count = 0;
    menu_close(menu);
}

void navigation_choose(Navigation *navigation, MenuChoice choice) {
    choice = choice != CHOICE_NONE ? choice : navigation->first_choice;
    navigation->first_choice = CHOICE_NONE;
    switch (choice) {
    case CHOICE_NONE:
        break;
    case CHOICE_PLAY:
    case CHOICE_DAILY:
    case CHOICE_HOST:
    case CHOICE_JOIN:
        navigation_connect(navigation, choice, TRUST_REMEMBERED);
        break;
    case CHOICE_COPY_INVITE:
    case CHOICE_COPY_LINK:
        navigation->hosting.invitation.was_copied = choice == CHOICE_COPY_INVITE;
        navigation->hosting.invitation.link_was_copied = choice == CHOICE_COPY_LINK;
        break;
    case CHOICE_RETRY:
        navigation_connect(navigation, navigation->start_choice, TRUST_REMEMBERED);
        break;
    case CHOICE_TRUST_KEY:
        navigation_connect(navigation, navigation->start_choice, TRUST_NEW_KEY);
        break;
    case CHOICE_LEAVE:
        navigation_end_game(navigation);
        menu_return(&navigation->menu);
        break;
    case CHOICE_QUIT:
        navigation->is_over = true;
        break;
    case CHOICE_MAZE:
        navigation_go_to(navigation, REQUEST_PLAY);
        break;
    case CHOICE_SHORE:
        navigation_go_to(navigation, REQUEST_SHORE);
        break;
    case CHOICE_WATCH:
        navigation_go_to(navigation, REQUEST_WATCH);
        break;
    case CHOICE_READY:
    case CHOICE_VOTE:
        navigation_take_part(navigation, choice);
        break;
    case CHOICE_COMMANDS:
        navigation_give_commands(navigation);
        break;
    case CHOICE_RECORDS:
        game_request(navigation->game, (Request){.kind = REQUEST_RECORDS});
        break;
    }
}

bool navigation_takes_keyboard(const Navigation *navigation) {
    return menu_screen(&navigation->menu) != SCREEN_NONE || navigation->game->hud_controls.chatting;
}

bool navigation_is_stray_jump(const Navigation *navigation, const Frame *frame) {
    ActionSet pressed = bindings_match(&frame->preferences->bindings, frame->devices->pressed);
    return navigation->interrupted_at != 0 &&
           frame->now - navigation->interrupted_at < reaction_time &&
           menu_screen(&navigation->menu) != SCREEN_NONE && action_in(pressed, ACTION_JUMP);
}

bool navigation_is_ready(const Navigation *navigation) {
    return navigation->game == NULL || navigation->game->replay != NULL ||
           game_has_begun(navigation->game);
}

void navigation_notify(Navigation *navigation, const char *text) {
    LOG(navigation->log, "notice", LOG_STRING("text", text));
    if (navigation->game != NULL) {
        hud_notify(navigation->game->hud_controls.hud, text);
    }
}
