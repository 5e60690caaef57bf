// Ranks the players now and then, and tells each the top of the list and their own place.
#pragma once

#include "server/net/roster.h"

typedef struct {
    Standings top; // Without anyone's own rank.
    int *ranks;    // By player id; 0 for someone who joined since.
    Standing *scratch;
} Ranking;

Ranking ranking_create(int capacity);
void ranking_destroy(Ranking *ranking);

void ranking_refresh(Ranking *ranking, const Roster *roster, const World *world);

// For a player who has left.
void ranking_drop(Ranking *ranking, PlayerId id);

// Sends nothing to a player who has no rank yet.
void ranking_send(const Ranking *ranking, const Roster *roster, Connection *connection);
