// Which leaderboard the game in progress counts for, and which one its clients are shown.
#pragma once

#include "server/service/service.h"

// Clients show one leaderboard: the one that this run counts for, or, while the assisted one is
// empty, the other.
void leaderboard_send(Service *service);

// Makes the level that has just begun count on its maze's leaderboard.
void leaderboard_follow_level(Service *service);

// Makes the game that has just started count in the category that the settings describe.
void leaderboard_follow_settings(Service *service);
