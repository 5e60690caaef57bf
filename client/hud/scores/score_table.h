// The standings as the HUD lists them. The server sends them less often than the player's own
// score, so that score is merged in here. Otherwise the list would be out of order after a token.
#pragma once

#include "client/view/view.h"
#include "common/motion/shore.h"

typedef struct {
    int rank; // Equal scores share a rank.
    Standing standing;
    const Profile *profile;
} ScoreEntry;

typedef struct {
    int own_rank;
    int count;
    ScoreEntry entries[STANDINGS_ROWS + 1];
} ScoreTable;

// The best `most` players, followed by this player if not among them. It points into the view.
ScoreTable score_table_of(const View *view, int most);

typedef struct {
    char text[NAME_CAPACITY + 16];
} Headline;

// Says who won the match, such as "You win!". The table must hold the best two players, if any.
Headline score_table_headline(const ScoreTable *table, PlayerId own_id);

// Once one step is full no lower step is used, so the steps above it hold one player each at most.
enum { MOST_WINNERS = SHORE_WINNERS - 1 + SHORE_STEP_ROOM };

typedef struct {
    int count;
    ScoreEntry entries[MOST_WINNERS];
} Winners;

// The players on the podium from left to right: second place, first, third. The table must hold the
// best MOST_WINNERS.
Winners score_table_winners(const ScoreTable *table);
