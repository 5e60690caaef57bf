// What a player can ask of the server besides moving. It may say no.
#pragma once

#include "common/motion/fixed.h"

// These values are on the wire: add to the end.
typedef enum {
    REQUEST_PLAY,    // Back into the maze, from the shore or from watching.
    REQUEST_SHORE,   // To the shore.
    REQUEST_WATCH,   // Watch a player, or the next one if already watching.
    REQUEST_MARK,    // Point the others to `place`.
    REQUEST_PAUSE,   // Granted while no other person is in the game.
    REQUEST_RESUME,  // Ends that pause.
    REQUEST_RECORDS, // Send the leaderboard.
    REQUEST_EMOTE,   // Show the others the emote of my profile.
    REQUEST_READY,   // In the lobby or after a run: `value` is 1 for ready, and 0 for not.
    REQUEST_VOTE,    // At the podium: `value` is the number of an option on the ballot, from 1.
    REQUEST_PLAYERS, // Send the page `value` of the list of players.
    REQUEST_KIND_COUNT,
} RequestKind;

typedef struct {
    RequestKind kind;
    Point place;
    int32_t value;
} Request;
