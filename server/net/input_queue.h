// One player's inputs, from their arrival until their tick.
//
// The server never guesses: when no input is at hand the player stands still, and the late ones
// are all played afterwards. That keeps the client's prediction exact under any loss. Each tick
// earns the right to play one input, so sending faster gains nothing.
#pragma once

#include "common/protocol/update.h"

enum { INPUT_QUEUE_CAPACITY = 64, MAX_INPUTS_PER_TICK = 2 };

// A zeroed one is empty.
typedef struct {
    InputNumber next;
    int waiting;
    int owed;         // Ticks that went by without an input and may still be made up for.
    int most_missing; // The most free slots that the queue has had since the last receipt.
    // The next one is first. Unlike a ring, a short queue then stays in the same cache lines.
    TimedInput inputs[INPUT_QUEUE_CAPACITY];
} InputQueue;

// Adds the inputs that are new, as far as there is room. The client sends the rest again.
void input_queue_add(InputQueue *queue, const InputBatch *batch);

// Call once a tick. Returns how many inputs to play now.
int input_queue_take(InputQueue *queue, int tick_rate, TimedInput out[MAX_INPUTS_PER_TICK]);

InputAck input_queue_ack(InputQueue *queue);
