#include "client/hud/hints/hints.h"
#include "client/hud/message_list.h"
#include "client/hud/scores/score_table.h"
#include "client/hud/statistics.h"
#include "tests/support/test.h"

enum { OWN = 1, OTHER = 2, MOST = 8 };

static void add(MessageList *messages, EventKind kind, PlayerId actor, PlayerId other) {
    ViewEvent event = {.kind = kind,
                       .actor = actor,
                       .other = other,
                       .actor_profile.name = "Zoë",
                       .other_profile.name = "Pip",
                       .text = "100%s sure"};
    message_list_add_event(messages, &event, OWN);
}

TEST(events_are_told_from_the_player_s_side) {
    MessageList messages = {0};
    add(&messages, EVENT_JOIN, OWN, NOBODY);
    add(&messages, EVENT_TOKEN, OWN, NOBODY);
    add(&messages, EVENT_CAUGHT, OWN, NOBODY);
    add(&messages, EVENT_CAUGHT, OTHER, NOBODY);
    add(&messages, EVENT_THAW, OTHER, OWN);
    add(&messages, EVENT_THAW, OWN, OTHER);
    add(&messages, EVENT_CHAT, OTHER, NOBODY);
    add(&messages, EVENT_CHAT, NOBODY, NOBODY);
    const char *expected[] = {"You were caught", "Zoë was caught",  "Zoë thawed you",
                              "You thawed Pip",  "Zoë: 100%s sure", "Server: 100%s sure"};
    assert_int_equal(messages.count, 6);
    for (int i = 0; i < messages.count; i++) {
        assert_string_equal(messages.lines[i].text, expected[i]);
    }
    assert_int_not_equal(messages.lines[4].icon, messages.lines[5].icon);
}

TEST(right_to_left_names_and_chat_are_isolated) {
    MessageList messages = {0};
    ViewEvent event = {.kind = EVENT_THAW,
                       .actor = OTHER,
                       .actor_profile.name = "نور",
                       .other_profile.name = "דנה",
                       .text = "مرحبا!"};
    message_list_add_event(&messages, &event, OWN);
    event.kind = EVENT_CHAT;
    message_list_add_event(&messages, &event, OWN);
    assert_string_equal(messages.lines[0].text, "\u2068نور\u2069 thawed \u2068דנה\u2069");
    assert_string_equal(messages.lines[1].text, "\u2068نور\u2069: \u2068مرحبا!\u2069");
}

TEST(only_the_operator_s_own_words_make_the_server_s_line_run_leftward) {
    MessageList messages = {0};
    message_list_add_event(&messages, &(ViewEvent){.kind = EVENT_CHAT, .text = "שלום!"}, OWN);
    message_list_add_event(&messages, &(ViewEvent){.kind = EVENT_CHAT, .text = "דנה left."}, OWN);
    assert_string_equal(messages.lines[0].text, "Server: \u2068שלום!\u2069");
    assert_string_equal(messages.lines[1].text, "Server: דנה left.");
}

TEST(lines_fade_and_chat_can_be_recalled) {
    MessageList messages = {0};
    const MessageLine *picked[MOST];
    add(&messages, EVENT_CHAT, OTHER, NOBODY);
    add(&messages, EVENT_LEAVE, OTHER, NOBODY);
    assert_int_equal(message_list_pick(&messages, false, picked, MOST), 2);
    assert_string_equal(picked[0]->text, "Zoë left");
    message_list_age(&messages, 8);
    assert_int_equal(message_list_pick(&messages, false, picked, MOST), 1);
    message_list_age(&messages, 8);
    assert_int_equal(message_list_pick(&messages, false, picked, MOST), 0);
    assert_int_equal(message_list_pick(&messages, true, picked, MOST), 1);
    assert_true(picked[0]->is_chat);
}

TEST(a_crowd_s_news_and_its_chat_both_get_through) {
    MessageList messages = {0};
    const MessageLine *picked[MOST];
    add(&messages, EVENT_CHAT, OTHER, NOBODY);
    for (int i = 0; i < 1000; i++) {
        add(&messages, EVENT_JOIN, OTHER, NOBODY);
    }
    assert_int_equal(message_list_pick(&messages, false, picked, MOST), 5);
    assert_true(picked[4]->is_chat);
    for (int i = 0; i < 1000; i++) {
        add(&messages, EVENT_CHAT, OTHER, NOBODY);
    }
    add(&messages, EVENT_LEAVE, OTHER, NOBODY);
    add(&messages, EVENT_STUN, OTHER, NOBODY);
    assert_int_equal(message_list_pick(&messages, false, picked, MOST), MOST);
    assert_string_equal(picked[1]->text, "Zoë left");
}

TEST(the_player_is_always_listed_and_in_order) {
    View view = {.own_id = OWN,
                 .score = 5,
                 .standings = {4,
                               2,
                               4,
                               {{.id = 9, .score = 7},
                                {.id = 8, .score = 5},
                                {.id = 7, .score = 5},
                                {.id = OWN, .score = 5}}}};
    ScoreTable tied = score_table_of(&view, 2);
    assert_int_equal(tied.count, 3);
    assert_int_equal(tied.entries[2].standing.id, OWN);
    assert_int_equal(tied.entries[2].rank, 2);

    view.score = 8;
    view.status = STATUS_FROZEN;
    ScoreTable ahead = score_table_of(&view, 2);
    assert_int_equal(ahead.count, 2);
    assert_int_equal(ahead.entries[0].standing.id, OWN);
    assert_int_equal(ahead.entries[0].standing.status, STATUS_FROZEN);
    assert_int_equal(ahead.own_rank, 1);

    view.standings.row_count = 3;
    view.standings.own_rank = 90;
    assert_int_equal(score_table_of(&view, 5).entries[3].rank, 90);
}

static Headline headline_for(int first_score, int second_score, int own_score) {
    View view = {.own_id = OWN,
                 .score = own_score,
                 .standings = {3,
                               3,
                               3,
                               {{.id = 8, .score = first_score},
                                {.id = 9, .score = second_score},
                                {.id = OWN, .score = own_score}}},
                 .standing_profiles = {{.name = "Pip"}}};
    ScoreTable table = score_table_of(&view, 3);
    return score_table_headline(&table, OWN);
}

TEST(equal_scores_share_the_win) {
    assert_string_equal(headline_for(5, 4, 4).text, "Pip wins!");
    assert_string_equal(headline_for(5, 4, 6).text, "You win!");
    assert_string_equal(headline_for(5, 5, 4).text, "A tie!");
    assert_string_equal(headline_for(5, 5, 5).text, "You share the win!");
}

// The players have the ids 1 to 6. Those of the winners are the digits of the result.
static int winners_for(const int scores[6]) {
    View view = {.own_id = 6, .score = scores[5], .standings = {6, 6, 6, {{0}}}};
    for (int i = 0; i < 6; i++) {
        view.standings.rows[i] = (Standing){.id = (PlayerId)(i + 1), .score = scores[i]};
    }
    ScoreTable table = score_table_of(&view, MOST_WINNERS);
    Winners winners = score_table_winners(&table);
    int digits = 0;
    for (int i = 0; i < winners.count; i++) {
        digits = digits * 10 + winners.entries[i].standing.id;
    }
    return digits;
}

TEST(the_winners_are_listed_as_they_stand) {
    assert_int_equal(winners_for((int[]){9, 8, 7, 6, 5, 4}), 213);
    assert_int_equal(winners_for((int[]){9, 9, 7, 6, 5, 4}), 123);
    assert_int_equal(winners_for((int[]){9, 8, 8, 6, 5, 4}), 231);
    assert_int_equal(winners_for((int[]){9, 8, 7, 7, 7, 7}), 21345);
    assert_int_equal(winners_for((int[]){9, 9, 9, 9, 5, 4}), 123);
    assert_int_equal(winners_for((int[]){9, 0, 0, 0, 0, 0}), 1);
}

TEST(the_buggy_s_key_is_named_at_once_and_until_the_player_is_in) {
    Level level = {0};
    View view = {
        .level = &level, .status = STATUS_ASHORE, .subject = {.position = {-15}, .speed = 6}};
    Hints hints = {0};
    hints_update(&hints, &view, 0, false, 1);
    view.entities[view.entity_count++] = (ViewEntity){.kind = ENTITY_BUGGY, .position = {-16}};
    for (int second = 0; second < 20; second++) {
        hints_update(&hints, &view, 0, false, 1);
        assert_int_equal(hints.current, HINT_BUGGY);
    }
    view.stance = STANCE_DRIVING;
    hints_update(&hints, &view, 0, false, 1);
    assert_int_not_equal(hints.current, HINT_BUGGY);
}

TEST(nobody_is_warned_of_snowmen_on_the_shore) {
    Level level = {.rules.catching = CAUGHT_FROZEN};
    View view = {
        .level = &level, .status = STATUS_ASHORE, .subject = {.position = {-15}, .speed = 6}};
    Hints hints = {0};
    for (int second = 0; second < 20; second++) {
        hints_update(&hints, &view, 0, false, 1);
        assert_int_not_equal(hints.current, HINT_SPRINT);
    }
}

TEST(the_statistics_keep_a_single_frame_s_spike) {
    Statistics statistics = {0};
    for (int i = 0; i < 250; i++) {
        statistics_add(&statistics,
                       &(FrameCosts){.seconds = 0.004F, .link.correction = i == 60 ? 2 : 0});
    }
    float total = 0;
    for (int i = 0; i < STATISTICS_SAMPLES; i++) {
        total += statistics.samples[i].worst[MEASURE_CORRECTION];
    }
    assert_float_equal(total, 2, 0);
    assert_float_equal(statistics.mean_frame_ms, 4, 0.01F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_are_told_from_the_player_s_side),
        cmocka_unit_test(right_to_left_names_and_chat_are_isolated),
        cmocka_unit_test(only_the_operator_s_own_words_make_the_server_s_line_run_leftward),
        cmocka_unit_test(lines_fade_and_chat_can_be_recalled),
        cmocka_unit_test(a_crowd_s_news_and_its_chat_both_get_through),
        cmocka_unit_test(the_player_is_always_listed_and_in_order),
        cmocka_unit_test(equal_scores_share_the_win),
        cmocka_unit_test(the_winners_are_listed_as_they_stand),
        cmocka_unit_test(the_buggy_s_key_is_named_at_once_and_until_the_player_is_in),
        cmocka_unit_test(nobody_is_warned_of_snowmen_on_the_shore),
        cmocka_unit_test(the_statistics_keep_a_single_frame_s_spike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
