// The part of a player's state that outlasts a connection: their score, and whether they are
// caught. The server keeps it for a while, so that reconnecting neither loses points nor escapes a
// catch.
#pragma once

#include "common/motion/move.h"

// A count of ticks that never wraps. Its low 32 bits are the Tick.
typedef int64_t LongTick;

enum { MAX_PAID_RESCUES = 32 }; // A player's further thaws in one level earn nothing.

// The part that is reset when the maze changes.
typedef struct {
    int32_t points, tokens;
    int32_t load;
    Side side;
    uint32_t appointment; // Of a hunter: the number of the last one that found them taking part.
    bool caught;
    bool lost_last_life; // Meaningful while `caught`.
    LongTick freeze_ends, shield_ends;
    bool has_left; // Whether they have left this maze. The next six say when, where and how.
    LongTick left_at;
    Point position;
    Angle yaw;
    uint16_t hindered_ticks; // What was left of a stagger or a slide.
    Point resting_place;
    LongTick rested_ticks;
    int32_t rescue_count;
    uint32_t rescued[MAX_PAID_RESCUES]; // The unique ids of those whom they were paid to thaw.
} SavedLevelState;

typedef struct {
    int32_t score;
    int32_t tokens_taken, tokens_this_match;
    int32_t lives_lost; // In this match. The last life is not counted, because the next level gives
                        // it back.
    bool runs_alone;    // They passed this match's last level with nobody else taking part.
    // The rest means something only to the world that made it.
    uint32_t unique_id;   // Unlike a PlayerId, it survives a reconnect. 0 at first.
    uint32_t match, maze; // The numbers of the match and the maze that this is from.
    uint32_t hunted_in;   // The number of the last maze in which they were a hunter.
    SavedLevelState level;
} SavedPlayer;

// Resets what is from another match, and the level's state if it is from another maze.
void saved_player_expire(SavedPlayer *saved, uint32_t match, uint32_t maze);

void saved_player_add_points(SavedPlayer *saved, int32_t points);

// Pays the rescuer, unless either of the two has been paid for thawing the other in this level.
// Returns the points paid.
int32_t saved_player_pay_rescue(SavedPlayer *rescuer, const SavedPlayer *rescued, int32_t points);
