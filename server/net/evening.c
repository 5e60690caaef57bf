#include "server/net/evening.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "server/net/server_internal.h"

#include <stdlib.h>

// Every client is told of each change, so a crowd is told less often.
static const Micros refresh_interval_per_player = 2 * MILLISECOND;

static PlayerEvening *evening_of(const Server *server, int id) {
    RosterEntry *entry = roster_entry(&server->roster, id);
    return entry != NULL ? &entry->identity.evening : NULL;
}

static bool is_person(const Server *server, int id) {
    return server_connection(server, id) != NULL &&
           !server->roster.entries[id].identity.profile.is_bot;
}

static bool has_rounds(const Server *server) {
    return world_level(server->world)->rules.round_ms > 0;
}

static void add_to(const Server *server, int id, AwardKind kind, int32_t amount) {
    PlayerEvening *player = evening_of(server, id);
    if (player != NULL) {
        int32_t *count = &player->counts[kind];
        *count = kind == AWARD_BIG_LOAD ? int_max(*count, amount) : *count + amount;
    }
}

static void count_win(const Server *server, int32_t best_score) {
    for (int id = 1; id <= server->roster.capacity; id++) {
        PlayerEvening *player = evening_of(server, id);
        if (player != NULL && world_player(server->world, (PlayerId)id).score == best_score) {
            player->wins++;
        }
    }
}

// Readiness, votes and the counts for the awards are for one match only.
static void begin_match(const Server *server) {
    for (int id = 1; id <= server->roster.capacity; id++) {
        PlayerEvening *player = evening_of(server, id);
        if (player != NULL) {
            *player = (PlayerEvening){.wins = player->wins};
        }
    }
}

static void count_deed(const Server *server, const Event *event) {
    if (event->kind == EVENT_HIT) {
        add_to(server, event->actor, AWARD_HITS, event->value);
        add_to(server, event->other, AWARD_BEING_HIT, event->value);
    } else if (event->kind == EVENT_CAUGHT) {
        add_to(server, event->actor, AWARD_BEING_CAUGHT, 1);
        add_to(server, event->other, AWARD_CATCHES, 1);
    } else if (event->kind == EVENT_BANK) {
        add_to(server, event->actor, AWARD_BIG_LOAD, event->value);
    } else if (event->kind == EVENT_THAW || event->kind == EVENT_MELT) {
        add_to(server, event->actor, event->kind == EVENT_THAW ? AWARD_RESCUES : AWARD_MELTS, 1);
    }
}

void evening_count_event(Server *server, const Event *event) {
    if (event->kind == EVENT_LEVEL && event->value == 1) {
        begin_match(server);
    }
    if (!has_rounds(server)) {
        return;
    }
    if (event->kind == EVENT_MATCH_OVER) {
        count_win(server, event->value);
    } else if (server->evening.phase == PHASE_PLAYING) {
        count_deed(server, event);
    }
    server->evening.has_changed |=
        event->kind == EVENT_JOIN || event->kind == EVENT_LEAVE || event->kind == EVENT_LEVEL;
}

static bool is_everyone_ready(const Server *server) {
    for (int id = 1; id <= server->roster.capacity; id++) {
        if (is_person(server, id) && !evening_of(server, id)->is_ready) {
            return false;
        }
    }
    return true;
}

void evening_receive_request(Server *server, PlayerId id, Request request) {
    PlayerEvening *player = evening_of(server, id);
    EveningState *evening = &server->evening;
    if (request.kind == REQUEST_READY && evening->phase == PHASE_LOBBY) {
        player->is_ready = request.value != 0;
    } else if (request.kind == REQUEST_READY && world_progress(server->world).phase == PHASE_LOST) {
        player->is_ready = request.value != 0;
        if (is_everyone_ready(server)) {
            world_end_results(server->world);
        }
    } else if (request.kind == REQUEST_VOTE && request.value >= 1 &&
               request.value <= evening->shown.option_count) {
        player->vote = request.value;
    }
    evening->has_changed = true;
}

static bool has_award(const Evening *shown, int id) {
    for (int i = 0; i < shown->award_count; i++) {
        if (shown->awards[i].id == id) {
            return true;
        }
    }
    return false;
}

// An award is left out if the player who leads in it has one already, so that they go round.
static void choose_awards(const Server *server, Evening *shown) {
    for (AwardKind kind = 0; kind < AWARD_KIND_COUNT && shown->award_count < MAX_AWARDS; kind++) {
        Award best = {kind, NOBODY, 0};
        for (int id = 1; id <= server->roster.capacity; id++) {
            const PlayerEvening *player = evening_of(server, id);
            if (player != NULL && player->counts[kind] > best.count) {
                best = (Award){kind, (PlayerId)id, player->counts[kind]};
            }
        }
        if (best.id != NOBODY && !has_award(shown, best.id)) {
            shown->awards[shown->award_count++] = best;
        }
    }
}

// The present mode comes first, so that it wins a tie. The others are those that end in a vote too.
static void open_ballot(const Server *server, Evening *shown) {
    Mode present = world_level(server->world)->rules.mode;
    shown->options[shown->option_count++].mode = present;
    for (Mode mode = 0; mode < MODE_COUNT && shown->option_count < MAX_BALLOT_OPTIONS; mode++) {
        if (mode != present && rules_of_mode(mode).shared.round_ms > 0) {
            shown->options[shown->option_count++].mode = mode;
        }
    }
}

typedef struct {
    Address address;
    int id;
} Voter;

static int compare_voters(const void *first, const void *second) {
    const Voter *a = first;
    const Voter *b = second;
    int order = address_compare_origins(a->address, b->address);
    return order != 0 ? order : a->id - b->id;
}

// An origin has one vote, so that a stranger gains nothing by more clients. This machine's own
// addresses are exempt.
static void count_votes(const Server *server, Evening *shown) {
    Voter *voters = memory_allocate(server->roster.capacity, sizeof *voters);
    int count = 0;
    for (int id = 1; id <= server->roster.capacity; id++) {
        if (is_person(server, id) && evening_of(server, id)->vote != 0) {
            voters[count++] = (Voter){server_connection(server, id)->address, id};
        }
    }
    qsort(voters, count, sizeof *voters, compare_voters);
    for (int i = 0; i < shown->option_count; i++) {
        shown->options[i].votes = 0;
    }
    for (int i = 0; i < count; i++) {
        int32_t vote = evening_of(server, voters[i].id)->vote;
        bool is_repeat = i > 0 && !address_is_local(voters[i].address) &&
                         address_same_origin(voters[i - 1].address, voters[i].address);
        if (vote >= 1 && vote <= shown->option_count && !is_repeat) {
            shown->options[vote - 1].votes++;
        }
    }
    free(voters);
}

static void count_people(const Server *server, Evening *shown) {
    shown->people = shown->ready_people = 0;
    shown->waits_for_host = false;
    for (int id = 1; id <= server->roster.capacity; id++) {
        if (!is_person(server, id)) {
            continue;
        }
        const PlayerEvening *player = evening_of(server, id);
        bool is_host = address_kind(server_connection(server, id)->address) == ADDRESS_IN_PROCESS;
        shown->people++;
        shown->ready_people += player->is_ready;
        shown->waits_for_host |= is_host && !player->is_ready;
    }
}

static EveningRow row_of(const Server *server, PlayerId id) {
    PlayerSummary summary = world_player(server->world, id);
    const PlayerEvening *player = evening_of(server, id);
    return (EveningRow){.id = id,
                        .rank = server->standings.ranks[id],
                        .round_points = summary.points_this_level,
                        .score = summary.score,
                        .wins = player->wins,
                        .is_ready = player->is_ready || !is_person(server, id)};
}

static void refresh(Server *server) {
    EveningState *evening = &server->evening;
    const Standings *top = &server->standings.top;
    standings_refresh(&server->standings, &server->roster, server->world);
    count_people(server, &evening->shown);
    count_votes(server, &evening->shown);
    evening->shown.row_count = top->row_count;
    for (int i = 0; i < top->row_count; i++) {
        evening->shown.rows[i] = row_of(server, top->rows[i].id);
    }
    evening->revision++;
    evening->has_changed = false;
    evening->next_refresh = server->now + refresh_interval_per_player * top->player_count;
}

static Mode winning_mode(const Evening *shown) {
    const BallotOption *best = &shown->options[0];
    for (int i = 1; i < shown->option_count; i++) {
        best = shown->options[i].votes > best->votes ? &shown->options[i] : best;
    }
    return best->mode;
}

static void change_phase(Server *server, Phase phase) {
    EveningState *evening = &server->evening;
    count_people(server, &evening->shown);
    count_votes(server, &evening->shown);
    Mode next = winning_mode(&evening->shown);
    bool changes_mode = evening->shown.option_count > 0 && next != evening->shown.options[0].mode;
    *evening = (EveningState){phase, .revision = evening->revision, .has_changed = true};
    if (phase == PHASE_PODIUM) {
        choose_awards(server, &evening->shown);
        if (server->options.mode_vote && server->hooks.on_vote != NULL) {
            open_ballot(server, &evening->shown);
        }
    } else if (changes_mode) {
        server->hooks.on_vote(server->hooks.context, next);
    }
}

void evening_update(Server *server) {
    EveningState *evening = &server->evening;
    if (!has_rounds(server)) {
        return;
    }
    Phase phase = world_progress(server->world).phase;
    if (phase != evening->phase) {
        change_phase(server, phase);
    }
    if (evening->has_changed && phase != PHASE_PLAYING && server->now >= evening->next_refresh) {
        refresh(server);
    }
    const Evening *shown = &evening->shown;
    if (shown->waits_for_host || server->roster.clients == 0) {
        world_prolong_lobby(server->world);
    } else if (!evening->has_changed && shown->ready_people == shown->people) {
        world_start_countdown(server->world);
    }
}

void evening_send(const Server *server, Connection *connection) {
    if (connection->sent.evening_revision == server->evening.revision || !has_rounds(server) ||
        server->evening.shown.row_count == 0 || server->standings.ranks[connection->player] == 0) {
        return;
    }
    connection->sent.evening_revision = server->evening.revision;
    ServerMessage message = {.kind = SERVER_EVENING, .evening = server->evening.shown};
    Evening *evening = &message.evening;
    EveningRow own = row_of(server, connection->player);
    evening->own_ready = own.is_ready;
    int32_t vote = evening_of(server, own.id)->vote;
    evening->own_vote = vote <= evening->option_count ? vote : 0;
    bool is_listed = false;
    for (int i = 0; i < evening->row_count; i++) {
        is_listed |= evening->rows[i].id == own.id;
        roster_send_profile(&server->roster, connection, evening->rows[i].id);
    }
    if (!is_listed && evening->row_count == EVENING_ROWS) {
        evening->rows[EVENING_ROWS - 1] = own;
    }
    for (int i = 0; i < evening->award_count; i++) {
        roster_send_profile(&server->roster, connection, evening->awards[i].id);
    }
    connection_send(connection, message);
}
