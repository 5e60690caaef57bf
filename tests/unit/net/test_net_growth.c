// Today's client, told by a later server of things that it has never heard of.
#include "client/net/view_builder.h"
#include "tests/support/test.h"

enum { UNKNOWN = 200 };

static void tell(Replica *replica, ServerMessage message) {
    EncodedMessage wire;
    server_message_encode(message, &wire);
    wire.bytes[wire.length++] = 0xa5;
    assert_true(replica_receive(replica, wire.bytes, wire.length));
}

static void tell_update(Replica *replica, Update *update, const Update *base) {
    EncodedMessage wire;
    update_encode(update, base, PROTOCOL_VERSION, &wire);
    assert_true(replica_receive(replica, wire.bytes, wire.length));
}

static Replica *replica_in_a_level(void) {
    Replica *replica = replica_create();
    Level level = {.number = 1, .maze = {.width = 2, .height = 2}};
    level.rules = (SharedRules){{.tick_rate = 60},
                                (Mode)UNKNOWN,
                                (Collecting)UNKNOWN,
                                (Catching)UNKNOWN,
                                .controls = (ControlStyle)UNKNOWN};
    tell(replica, (ServerMessage){SERVER_WELCOME, .welcome.id = 1});
    tell(replica, (ServerMessage){.kind = (ServerMessageKind)UNKNOWN});
    tell(replica, (ServerMessage){SERVER_LEVEL, .level = level});
    tell(replica, (ServerMessage){SERVER_MAZE, .maze = {1, {0x0b}}});
    return replica;
}

TEST(unknown_states_and_rules_are_shown_as_plain_play) {
    Replica *replica = replica_in_a_level();
    tell_update(replica,
                &(Update){.snapshot = {.progress.phase = UNKNOWN,
                                       .self = {.status = UNKNOWN, .mover.stance = UNKNOWN}}},
                NULL);
    ViewBuilder view_builder = {0};
    View view;
    view_builder_build(&view_builder, replica, 0, NULL, &view);
    assert_int_equal(view.phase, PHASE_PLAYING);
    assert_int_equal(view.status, STATUS_PLAYING);
    assert_int_equal(view.stance, STANCE_WALKING);
    assert_int_equal(view.level->rules.collecting, COLLECT_BY_TOUCH);
    assert_int_equal(view.level->rules.catching, CAUGHT_FROZEN);
    assert_int_equal(view.level->rules.controls, CONTROLS_MOUSE_LOOK);
    view_builder_destroy(&view_builder);
    replica_destroy(replica);
}

TEST(unknown_entities_and_events_are_hidden_and_spoil_nothing_after_them) {
    Replica *replica = replica_in_a_level();
    Update base = {
        .snapshot = {.entity_count = 2,
                     .entities = {{5000, .kind = UNKNOWN}, {5001, .kind = ENTITY_MARBLE}}}};
    Update next = base;
    next.snapshot.tick = 2;
    next.snapshot.entities[0].position.x = FIXED(2);
    next.snapshot.entities[1].position.x = FIXED(1);
    tell_update(replica, &base, NULL);
    tell_update(replica, &next, &base);
    tell(replica, (ServerMessage){SERVER_EVENT, .event.event.kind = (EventKind)UNKNOWN});
    tell(replica, (ServerMessage){SERVER_EVENT, .event = {{.kind = EVENT_CHAT}, "still here"}});
    ViewBuilder view_builder = {0};
    View view;
    view_builder_build(&view_builder, replica, 0, NULL, &view);
    assert_int_equal(view.entity_count, 1);
    assert_int_equal(view.entities[0].kind, ENTITY_MARBLE);
    assert_float_equal(view.entities[0].position[0], 1, 0);
    assert_int_equal(view.event_count, 1);
    assert_string_equal(view.events[0].text, "still here");
    view_builder_destroy(&view_builder);
    replica_destroy(replica);
}

TEST(a_goodbye_for_an_unknown_reason_keeps_its_words) {
    Replica *replica = replica_in_a_level();
    tell(replica, (ServerMessage){SERVER_GOODBYE, .goodbye = {(Reason)UNKNOWN, "Bedtime"}});
    assert_true(replica->dismissed);
    assert_string_equal(replica->goodbye.detail, "Bedtime");
    assert_string_equal(reason_name(replica->goodbye.reason), "unknown");
    replica_destroy(replica);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unknown_states_and_rules_are_shown_as_plain_play),
        cmocka_unit_test(unknown_entities_and_events_are_hidden_and_spoil_nothing_after_them),
        cmocka_unit_test(a_goodbye_for_an_unknown_reason_keeps_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
