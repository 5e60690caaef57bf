// Which leaderboard a result belongs on. The records store these texts, so none may change.
#pragma once

#include "common/base/date.h"
#include "common/world/rules.h"

// Names a maze that has a leaderboard of its own. It is empty for mazes that are made at random.
typedef struct {
    char text[48];
} MazeKey;

// Such as "daily-2026-01-31", or an empty key for NO_DATE.
MazeKey maze_key_of_date(Date date);

// Takes the text of a MazeDigest.
MazeKey maze_key_of_file(const char *digest);
bool maze_key_is_of_file(const MazeKey *key);

// A mode, a set of rules, a maze, and whether bots help. Each category has its own leaderboard.
typedef struct {
    Mode mode;
    char variant[17]; // Empty under the mode's own rules; otherwise a digest of the changes.
    bool is_assisted; // Bots have helped.
    MazeKey maze;
} Category;

bool category_equal(const Category *a, const Category *b);
