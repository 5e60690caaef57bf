#include "client/net/client.h"

#include "client/net/input_pacer.h"
#include "client/net/own_throws.h"
#include "client/net/playout_delay.h"
#include "client/net/view_builder.h"
#include "common/base/integer.h"
#include "common/base/memory.h"

#include <sodium.h>

#include <math.h>
#include <stdlib.h>

enum {
    INPUT_MESSAGES_PER_SECOND = 30,
    // This limits how far the prediction runs ahead of the server, beyond the round trip. The
    // server plays every input, so each one that is made during an outage adds lag afterwards.
    LONGEST_LEAD_MS = 700,
};

static const Micros time_to_join = 20 * SECOND;
static const Micros time_to_reconnect = 120 * SECOND;
static const Micros longest_quiet = 100 * MILLISECOND;
static const Micros correction_half_life = 50 * MILLISECOND;

struct Client {
    ClientDef def;
    ServerLink server_link;
    Replica *replica;
    Prediction prediction;
    OwnThrows own_throws;
    InputPacer pacer;
    PlayoutDelay playout;
    ViewBuilder view_builder;
    Micros now, sent_at, give_up_at;
    int unsent_inputs;
    bool has_joined;
    bool creeping;
    // Where the server turned the player to look. It is kept apart from the prediction, which may
    // play more inputs with the old angle before the next frame turns the camera.
    Angle placed_yaw;
    float offset[3]; // Hides a correction at first, and fades.
    float last_correction;
    ClientStats stats;
};

Client *client_create(const ClientDef *def, Micros now) {
    Client *client = memory_allocate(1, sizeof *client);
    client->def = *def;
    client->replica = replica_create();
    client->replica->maze_cache = def->maze_cache;
    client->replica->predicts_throws = true;
    client->now = now;
    client->give_up_at = now + time_to_join;
    server_link_connect(&client->server_link, &def->server_link, now);
    return client;
}

void client_destroy(Client *client) {
    server_link_end(&client->server_link, REASON_LEFT);
    view_builder_destroy(&client->view_builder);
    replica_destroy(client->replica);
    sodium_memzero(client, sizeof *client);
    free(client);
}

static bool receive_message(void *context, const uint8_t *bytes, size_t length) {
    Client *client = context;
    if (!replica_receive(client->replica, bytes, length)) {
        return false;
    }
    client->replica->lists_players = client->server_link.link.version >= 2;
    if (client->def.on_message != NULL && client->replica->welcomed) {
        client->def.on_message(client->def.context, client->server_link.link.version, bytes,
                               length);
    }
    return true;
}

static bool is_live(const Client *client) {
    return client->server_link.stage == SERVER_LINK_SECURE && client->replica->welcomed &&
           client->replica->level_is_confirmed;
}

static int tick_rate_of(const Client *client) {
    return client->replica->level.rules.move.tick_rate;
}

static void note_correction(Client *client, Correction correction) {
    if (correction.kind == CORRECTION_PLACED) {
        client->offset[0] = client->offset[1] = client->offset[2] = 0;
        client->own_throws = (OwnThrows){0};
        client->placed_yaw = client->replica->current.snapshot.self.mover.yaw;
        return;
    }
    // A longer step comes from a tunnel that was taken after all, or not. It would glide through
    // walls.
    if (point_is_near(correction.step, (Point){0, 0}, 2 * CELL_SIZE)) {
        client->offset[0] -= fixed_to_units(correction.step.x);
        client->offset[1] -= fixed_to_units(correction.rise);
        client->offset[2] -= fixed_to_units(correction.step.z);
    }
    Fixed length = point_length((Point){point_length(correction.step), correction.rise});
    client->last_correction = fixed_to_units(length);
    client->stats.mistakes += correction.kind == CORRECTION_MISTAKE;
    client->stats.imposed += correction.kind == CORRECTION_IMPOSED;
    client->stats.corrections[int_min((length + CORRECTION_BIN_WIDTH - 1) / CORRECTION_BIN_WIDTH,
                                      CORRECTION_BINS - 1)]++;
}

static void follow_snapshot(Client *client) {
    const Replica *replica = client->replica;
    if (!is_live(client) || (client->prediction.started &&
                             client->prediction.known.tick == replica->current.snapshot.tick)) {
        return;
    }
    note_correction(client,
                    prediction_correct(&client->prediction, &replica->level, &replica->current));
    pacer_note(&client->pacer, replica->current.ack.fewest, client->now);
    playout_note(&client->playout, replica->elapsed, client->now);
}

// A server that has never replied is more likely a wrong address than a bad link.
static bool is_worth_retrying(const Client *client) {
    Reason reason = client->server_link.reason;
    return reason == REASON_TIMED_OUT || reason == REASON_TOO_SLOW ||
           (reason == REASON_NO_REPLY && client->has_joined);
}

static void follow_connection(Client *client) {
    Replica *replica = client->replica;
    if (replica->dismissed) {
        server_link_end(&client->server_link, replica->goodbye.reason);
        client->server_link.reason = replica->goodbye.reason;
    }
    if (replica->welcomed) {
        client->has_joined = true;
        client->give_up_at = client->now + time_to_reconnect;
        client->def.server_link.knows_server_key = true;
        client->def.server_link.server_key = client->server_link.server_key;
    }
    if (client->server_link.stage != SERVER_LINK_ENDED) {
        return;
    }
    client->stats.drops += replica->welcomed;
    replica->welcomed = false;
    if (is_worth_retrying(client) && client->now < client->give_up_at) {
        replica->dismissed = false;
        prediction_restart(&client->prediction);
        server_link_connect(&client->server_link, &client->def.server_link, client->now);
    }
}

static Micros shown_behind(const Client *client) {
    return client->playout.newest - client->playout.shown;
}

static int play(Client *client, const ClientSteering *steering) {
    Prediction *prediction = &client->prediction;
    const Level *level = &client->replica->level;
    int due = pacer_advance(&client->pacer, tick_rate_of(client), client->now);
    Tick shown = prediction->known.tick -
                 (Tick)((shown_behind(client) * tick_rate_of(client) + SECOND / 2) / SECOND);
    int lead_ms = link_state(&client->server_link.link).round_trip_ms + LONGEST_LEAD_MS;
    int most_unplayed = lead_ms * tick_rate_of(client) / 1000;
    int played = 0;
    for (; played < due && prediction_has_room(prediction, most_unplayed); played++) {
        const Snapshot *known = &prediction->known;
        Input input = steering->pilot != NULL
                          ? autopilot_steer(steering->pilot, level, known, &known->self.mover)
                          : steering->input;
        KitAction action = prediction_play(prediction, level, input, shown - (due - 1 - played));
        if (level->rules.snowballs > 0) {
            own_throws_advance(&client->own_throws, client->replica,
                               action.threw ? &known->self.mover : NULL);
        }
        client->creeping = (input.buttons & BUTTON_CREEP) != 0;
    }
    if (played < due) {
        pacer_hold(&client->pacer);
    }
    client->unsent_inputs += played;
    return played;
}

// This sends even when there is no input, to confirm snapshots and keep the connection alive.
static void send_inputs(Client *client) {
    const Replica *replica = client->replica;
    bool has_enough = client->unsent_inputs > 0 &&
                      client->unsent_inputs >= tick_rate_of(client) / INPUT_MESSAGES_PER_SECOND;
    if (!replica->welcomed || (!has_enough && client->now - client->sent_at < longest_quiet)) {
        return;
    }
    InputBatch batch;
    EncodedMessage wire;
    batch.has_snapshot = replica->history.count > 0;
    batch.snapshot = replica->newest_tick;
    prediction_list_unconfirmed(&client->prediction, &batch);
    inputs_encode(&batch, &wire);
    link_send_fast(&client->server_link.link, &wire);
    client->unsent_inputs = 0;
    client->sent_at = client->now;
}

static void say_ready_in_lobby(Client *client) {
    Replica *replica = client->replica;
    if (replica->current.snapshot.progress.phase == PHASE_LOBBY && !replica->evening.own_ready) {
        replica->evening.own_ready = true; // This keeps it from asking again before the answer.
        client_send(client,
                    (ClientMessage){CLIENT_REQUEST, .request = {REQUEST_READY, .value = 1}});
    }
}

static void pass_time(Client *client, Micros now) {
    // Two threads may take turns here, each with its own reading of the clock.
    Micros passed = now > client->now ? now - client->now : 0;
    client->now += passed;
    float kept = exp2f(-(float)passed / (float)correction_half_life);
    for (int axis = 0; axis < 3; axis++) {
        client->offset[axis] *= kept;
    }
}

int client_update(Client *client, const ClientSteering *steering, Micros now) {
    if (client->server_link.stage == SERVER_LINK_ENDED) {
        return 0;
    }
    pass_time(client, now);
    server_link_poll(&client->server_link, &client->def.server_link, client->now, receive_message,
                     client);
    follow_snapshot(client);
    follow_connection(client);
    playout_advance(&client->playout, client->now);
    int played = steering != NULL && is_live(client) && !client->replica->paused
                     ? play(client, steering)
                     : 0;
    if (client->server_link.stage == SERVER_LINK_SECURE) {
        if (played > 0 && steering->pilot != NULL) {
            say_ready_in_lobby(client);
        }
        send_inputs(client);
        link_flush(&client->server_link.link);
    }
    client->def.server_link.transport->flush(client->def.server_link.transport);
    return played;
}

void client_view(Client *client, View *view) {
    const Prediction *prediction = &client->prediction;
    OwnBody own = {
        .known = &prediction->known,
        .from = prediction->previous,
        .to = prediction->known.self.mover,
        .share = (float)client->pacer.progress,
        .seconds = 1 / (float)int_max(tick_rate_of(client), 1),
        .offset = {client->offset[0], client->offset[1], client->offset[2]},
        .creeping = client->creeping,
    };
    bool is_predicted = prediction->known.self.status != STATUS_WATCHING;
    view_builder_build(&client->view_builder, client->replica, shown_behind(client),
                       is_predicted ? &own : NULL, view);
    if (view->level == NULL) {
        return;
    }
    if (view->level->rules.snowballs > 0) {
        own_throws_show(&client->own_throws, own.share, view);
    }
    if (view->placed && is_predicted) {
        view->subject.yaw = angle_to_radians(client->placed_yaw);
        view->subject.tilt = 0;
    }
    view->link = (ViewLink){
        .ping_ms = (float)link_state(&client->server_link.link).round_trip_ms,
        .loss = channel_recent_loss(&client->server_link.link.channel),
        .correction = client->last_correction,
        .mispredictions = client->stats.mistakes,
        .delay_ms = (float)shown_behind(client) / MILLISECOND,
        .silence =
            is_live(client) ? (float)(client->now - client->server_link.heard_at) / SECOND : 0,
    };
    client->stats.views++;
    client->stats.starved_views += client->playout.starved && !view->paused;
}

void client_send(Client *client, ClientMessage message) {
    if (message.kind == CLIENT_PROFILE) {
        client->def.server_link.hello.profile = message.profile;
    }
    server_link_send(&client->server_link, message);
}

void client_notify(Client *client, const char *text) {
    replica_add_event(client->replica, (Event){.kind = EVENT_CHAT}, text);
}

ClientStage client_stage(const Client *client) {
    if (client->server_link.stage == SERVER_LINK_ENDED) {
        return CLIENT_ENDED;
    }
    if (is_live(client)) {
        return CLIENT_PLAYING;
    }
    if (client->stats.drops > 0) {
        return CLIENT_RECONNECTING;
    }
    return client->replica->welcomed ? CLIENT_LOADING : CLIENT_CONNECTING;
}

Reason client_reason(const Client *client, Problem *explanation) {
    Reason reason = client->server_link.reason;
    if (reason == REASON_NO_REPLY && client->has_joined) {
        reason = REASON_TIMED_OUT;
    }
    const char *detail = client->replica->dismissed ? client->replica->goodbye.detail : "";
    if (reason == REASON_KEY_CHANGED) {
        problem_set(explanation, "%s Its fingerprint is now %s.", reason_sentence(reason),
                    key_fingerprint(&client->server_link.server_key).text);
    } else if (detail[0] != '\0') {
        problem_set(explanation, "%s The server says: %s", reason_sentence(reason), detail);
    } else {
        problem_set(explanation, "%s", reason_sentence(reason));
    }
    return reason;
}

PublicKey client_server_key(const Client *client) {
    return client->server_link.server_key;
}

const Replica *client_replica(const Client *client) {
    return client->replica;
}

const ClientStats *client_stats(const Client *client) {
    return &client->stats;
}

double corrections_quantile(const uint32_t corrections[CORRECTION_BINS], double share) {
    double total = 0;
    for (int bin = 0; bin < CORRECTION_BINS; bin++) {
        total += corrections[bin];
    }
    int bin = 0;
    for (uint64_t within = corrections[0]; (double)within < share * total;
         within += corrections[bin]) {
        bin++;
    }
    return (double)bin * CORRECTION_BIN_WIDTH / FIXED_ONE;
}
