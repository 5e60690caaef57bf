// The player's own movement, ahead of the server.
//
// The invariant: `known.self.mover` is the server's last word with every input that the server had
// not yet played run on top of it, by the same function. The server never plays anything else, so
// the two differ only when it steps in itself, and then it changes the epoch.
#pragma once

#include "common/protocol/update.h"
#include "common/world/level.h"

enum { PREDICTION_CAPACITY = 512 };

// Zero is ready for a new connection.
typedef struct {
    bool started;
    // The newest snapshot, with the player moved on and the tokens on the way taken.
    Snapshot known;
    Mover previous; // One tick before that.
    InputNumber unplayed, unconfirmed, next;
    TimedInput inputs[PREDICTION_CAPACITY];
} Prediction;

typedef enum {
    CORRECTION_NONE,
    CORRECTION_MISTAKE, // The prediction was wrong for no reason that the server gave.
    CORRECTION_IMPOSED, // The server stopped or released the player, as at a catch.
    CORRECTION_PLACED,  // The server put the player somewhere else.
} CorrectionKind;

typedef struct {
    CorrectionKind kind;
    Point step; // From the old prediction to the new.
    Fixed rise;
} Correction;

// For a new connection, which counts its inputs from 0. What is known stays, to be drawn meanwhile.
void prediction_restart(Prediction *prediction);

// False while that many inputs wait for the server to play them, or no more can be kept.
bool prediction_has_room(const Prediction *prediction, int most_unplayed);

void prediction_play(Prediction *prediction, const Level *level, Input input, Tick seen);

// Starts over from a newer update.
Correction prediction_correct(Prediction *prediction, const Level *level, const Update *update);

// Fills in the inputs that the server has not confirmed.
void prediction_list_unconfirmed(const Prediction *prediction, InputBatch *batch);
