#include "common/protocol/server_message.h"

#include "common/protocol/limits.h"
#include "common/protocol/message_coder.h"
#include "common/world/rule_table.h"

#include <string.h>

static const DeltaField welcome_fields[] = {FIELD(Welcome, id), FIELD(Welcome, tick)};
static const DeltaField profile_id_fields[] = {FIELD(ProfileMessage, id)};
static const DeltaField pause_fields[] = {FIELD(ServerMessage, paused)};
static const DeltaField goodbye_fields[] = {FIELD(Goodbye, reason)};

static const DeltaField level_fields[] = {
    FIELD(Level, serial),        FIELD(Level, number),     FIELD(Level, token_total),
    FIELD(Level, scenery_seed),  FIELD(Level, maze.width), FIELD(Level, maze.height),
    FIELD(Level, maze.has_gate), FIELD(Level, maze.theme), FIELD(Level, has_ground),
    FIELD(Level, has_way_out),   FIELD(Level, lesson),     FIELD(Level, date),
    FIELD(Level, is_standard),
};

static const DeltaField standings_fields[] = {FIELD(Standings, player_count),
                                              FIELD(Standings, own_rank)};

static const DeltaField standing_fields[] = {
    FIELD(Standing, id),
    FIELD(Standing, score),
    FIELD(Standing, ping_ms),
    FIELD(Standing, status),
};

static const DeltaField player_page_fields[] = {
    FIELD(PlayerPage, page), FIELD(PlayerPage, page_count), FIELD(PlayerPage, own_privilege)};
static const DeltaField player_id_fields[] = {{.type = FIELD_U16}};

static const DeltaField event_fields[] = {
    FIELD(Event, kind),  FIELD(Event, actor),   FIELD(Event, other),
    FIELD(Event, value), FIELD(Event, place.x), FIELD(Event, place.z),
};

static const DeltaField leaderboard_fields[] = {FIELD(LeaderboardRow, level),
                                                FIELD(LeaderboardRow, time_ms)};

static const DeltaField evening_fields[] = {
    FIELD(Evening, people),    FIELD(Evening, ready_people), FIELD(Evening, waits_for_host),
    FIELD(Evening, own_ready), FIELD(Evening, own_vote),
};
static const DeltaField evening_row_fields[] = {
    FIELD(EveningRow, id),    FIELD(EveningRow, rank), FIELD(EveningRow, round_points),
    FIELD(EveningRow, score), FIELD(EveningRow, wins), FIELD(EveningRow, is_ready),
};
static const DeltaField award_fields[] = {FIELD(Award, kind), FIELD(Award, id),
                                          FIELD(Award, count)};
static const DeltaField option_fields[] = {FIELD(BallotOption, mode), FIELD(BallotOption, votes)};

static void code_rules(MessageCoder *coder, SharedRules *rules) {
    DeltaField fields[DELTA_MAX_FIELDS] = {0};
    int count = 0;
    for (const Setting *row = rule_table; row->name != NULL; row++) {
        int place = rule_traits(row)->wire_place;
        if (place != 0) {
            fields[place - 1] =
                (DeltaField){.offset = (uint16_t)rule_wire_offset(row),
                             .type = row->type == SETTING_BOOL ? FIELD_BOOL : FIELD_32};
            count++;
        }
    }
    code_delta(coder, (DeltaLayout){fields, count}, rules);
}

static void code_standings(MessageCoder *coder, Standings *standings) {
    code_delta(coder, LAYOUT(standings_fields), standings);
    code_count(coder, &standings->row_count, STANDINGS_ROWS);
    for (int i = 0; i < standings->row_count; i++) {
        code_delta(coder, LAYOUT(standing_fields), &standings->rows[i]);
    }
}

static void code_player_page(MessageCoder *coder, PlayerPage *players) {
    code_delta(coder, LAYOUT(player_page_fields), players);
    code_count(coder, &players->row_count, PLAYER_PAGE_ROWS);
    for (int i = 0; i < players->row_count; i++) {
        code_delta(coder, LAYOUT(player_id_fields), &players->ids[i]);
    }
}

static void code_leaderboard(MessageCoder *coder, Leaderboard *leaderboard) {
    code_count(coder, &leaderboard->row_count, LEADERBOARD_ROWS);
    for (int i = 0; i < leaderboard->row_count; i++) {
        code_delta(coder, LAYOUT(leaderboard_fields), &leaderboard->rows[i]);
        code_text(coder, leaderboard->rows[i].name, NAME_CAPACITY);
    }
}

static void code_evening(MessageCoder *coder, Evening *evening) {
    code_delta(coder, LAYOUT(evening_fields), evening);
    code_count(coder, &evening->row_count, EVENING_ROWS);
    for (int i = 0; i < evening->row_count; i++) {
        code_delta(coder, LAYOUT(evening_row_fields), &evening->rows[i]);
    }
    code_count(coder, &evening->award_count, MAX_AWARDS);
    for (int i = 0; i < evening->award_count; i++) {
        code_delta(coder, LAYOUT(award_fields), &evening->awards[i]);
    }
    code_count(coder, &evening->option_count, MAX_BALLOT_OPTIONS);
    for (int i = 0; i < evening->option_count; i++) {
        code_delta(coder, LAYOUT(option_fields), &evening->options[i]);
    }
}

static bool code_message(MessageCoder *coder, ServerMessage *message) {
    switch (message->kind) {
    case SERVER_WELCOME:
        code_delta(coder, LAYOUT(welcome_fields), &message->welcome);
        code_text(coder, message->welcome.server_name, NAME_CAPACITY);
        break;
    case SERVER_LEVEL:
        code_delta(coder, LAYOUT(level_fields), &message->level);
        code_rules(coder, &message->level.rules);
        break;
    case SERVER_MAZE:
    case SERVER_PACKED_MAZE:
        code_bytes(coder, message->maze.bytes, &message->maze.length, MAZE_PIECE_BYTES);
        break;
    case SERVER_PROFILE:
        code_delta(coder, LAYOUT(profile_id_fields), &message->profile);
        code_profile(coder, &message->profile.profile);
        break;
    case SERVER_STANDINGS:
        code_standings(coder, &message->standings);
        break;
    case SERVER_EVENT:
        code_delta(coder, LAYOUT(event_fields), &message->event.event);
        code_text(coder, message->event.text, CHAT_CAPACITY);
        break;
    case SERVER_LEADERBOARD:
        code_leaderboard(coder, &message->leaderboard);
        break;
    case SERVER_PAUSE:
        code_delta(coder, LAYOUT(pause_fields), message);
        break;
    case SERVER_GOODBYE:
        code_delta(coder, LAYOUT(goodbye_fields), &message->goodbye);
        code_text(coder, message->goodbye.detail, CHAT_CAPACITY);
        break;
    case SERVER_EVENING:
        code_evening(coder, &message->evening);
        break;
    case SERVER_PLAYERS:
        code_player_page(coder, &message->players);
        break;
    case SERVER_HEARTBEAT: // Says only that the server is there.
    case SERVER_SNAPSHOT:  // For these two, see update.h.
    case SERVER_BRIEF_SNAPSHOT:
        break;
    }
    return coder_finish(coder);
}

void server_message_encode(ServerMessage message, EncodedMessage *out) {
    MessageCoder coder = coder_for_writing(out, message.kind);
    code_message(&coder, &message);
}

static bool within(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

static bool accept_level(Level *level) {
    if (!within((int32_t)level->maze.theme, 0, MAZE_THEME_COUNT - 1)) {
        level->maze.theme = MAZE_THEME_NONE; // A later version may have more.
    }
    // A later version may have more lessons.
    level->lesson = within(level->lesson, 0, LESSON_COUNT - 1) ? level->lesson : LESSON_NONE;
    return within(level->maze.width, 2, MAZE_MAX_SIDE) &&
           within(level->maze.height, 2, MAZE_MAX_SIDE) &&
           within(level->token_total, 0, MAZE_MAX_SIDE * MAZE_MAX_SIDE) &&
           within(level->number, 0, INT32_MAX - 1) && within(level->date, NO_DATE, LAST_DATE) &&
           rules_accept(&level->rules);
}

// A later version may have more awards and more modes. Those are shown without a name.
static bool accept_evening(Evening *evening) {
    for (int i = 0; i < evening->award_count; i++) {
        Award *award = &evening->awards[i];
        award->kind = within(award->kind, 0, AWARD_KIND_COUNT) ? award->kind : AWARD_KIND_COUNT;
    }
    for (int i = 0; i < evening->option_count; i++) {
        BallotOption *option = &evening->options[i];
        option->mode = within(option->mode, 0, MODE_COUNT) ? option->mode : MODE_COUNT;
    }
    return within(evening->own_vote, 0, evening->option_count);
}

bool server_message_decode(const uint8_t *bytes, size_t length, ServerMessage *out) {
    int kind = 0;
    MessageCoder coder = coder_for_reading(bytes, length, &kind);
    memset(out, 0, sizeof *out);
    out->kind = (ServerMessageKind)kind;
    if (!code_message(&coder, out)) {
        return false;
    }
    switch (out->kind) {
    case SERVER_WELCOME:
        return within(out->welcome.id, 1, MAX_PLAYERS);
    case SERVER_LEVEL:
        return accept_level(&out->level);
    case SERVER_PROFILE:
        return within(out->profile.id, 1, MAX_PLAYERS);
    case SERVER_EVENT:
        return place_is_sane(out->event.event.place);
    case SERVER_EVENING:
        return accept_evening(&out->evening);
    case SERVER_PLAYERS:
        return within(out->players.page_count, 1, MAX_PLAYERS) &&
               within(out->players.page, 0, out->players.page_count - 1);
    case SERVER_GOODBYE:
        return reason_is_for_servers(out->goodbye.reason);
    default:
        return true;
    }
}
