// Each rule is described once, by a row of one table. The row yields its `rules.*` setting, its
// value in each mode, its line in config/MODE.json, its part of the world's hash, its place on the
// wire and the bounds that a client holds it to.
//
// Every combination of values within the settings' ranges is a playable game.
#pragma once

#include "common/settings/table.h"
#include "common/world/rules.h"

// What a row says beyond its setting.
typedef struct {
    double modes[MODE_COUNT]; // The value in each mode, in the setting's units.
    // The protocol version that a client needs while the rule is on, which is while it is not 0.
    // It is left out where version 1 will do.
    int protocol_version;
    // The rest is for a member of SharedRules.
    int wire_place;             // In the level message's record of rules, counted from 1.
    size_t wire_offset;         // Of the member that is sent, if that is not the row's own.
    int32_t wire_min, wire_max; // What a client accepts. If they are left out, 0 to 2^20.
} RuleTraits;

// Ends with a row that has no name.
extern const Setting rule_table[];

// The members of a SETTING_GROUP whose field is a Rules. The table's first three rows are left out,
// because a program sets `tick_rate`, `cheats` and `mode` outside the group.
#define RULE_SETTINGS (&rule_table[3])

static inline const RuleTraits *rule_traits(const Setting *row) {
    return row->extra;
}

// The offset in SharedRules of what is sent for a row that has a place on the wire.
static inline size_t rule_wire_offset(const Setting *row) {
    return rule_traits(row)->wire_offset != 0 ? rule_traits(row)->wire_offset : row->offset;
}

int32_t rule_value(const Setting *row, const Rules *rules);

// A mode's own values, at 60 ticks a second.
Rules rules_of_mode(Mode mode);

// Whether every rule but the tick rate has its mode's own value.
bool rules_are_standard(const Rules *rules);

// The oldest version of the protocol in which a client can play under these rules.
int rules_least_protocol_version(const Rules *rules);

// The same by another table of rules, so that a test can have rows from later versions.
int rule_table_least_version(const Setting *table, const Rules *rules);

// Checks rules that a server sent, and returns false if one is out of bounds. A later server may
// have more choices than this build knows, and arena's choice stands in for those.
bool rules_accept(SharedRules *received);

// Fills in what a server of release 1.0 does not send, with the values of its mode.
SharedRules rules_complete(SharedRules received);
