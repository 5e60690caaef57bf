// Turns the game's events into each person's totals and best levels.
#pragma once

#include "server/net/server.h"
#include "server/ops/records.h"

typedef struct Tally Tally;

Tally *tally_create(Records *records, int max_players);
void tally_destroy(Tally *tally);

// Where the levels that are cleared from now on count.
void tally_set_contest(Tally *tally, const Contest *contest);

// Counts it. What has been counted goes to the records as a level is cleared or a player leaves.
void tally_event(Tally *tally, const Server *server, const Event *event, Micros now);
