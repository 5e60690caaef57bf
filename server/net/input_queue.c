#include "server/net/input_queue.h"

#include "common/base/integer.h"

#include <string.h>

enum {
    MAX_OWED_MS = 500,
    // A longer queue is the backlog of an outage rather than a cushion against jitter.
    BACKLOG_MS = 200,
};

void input_queue_add(InputQueue *queue, const InputBatch *batch) {
    InputNumber wanted = (InputNumber)(queue->next + queue->waiting);
    // A batch that starts past `wanted` wraps to a large index, and is ignored.
    for (int i = (InputNumber)(wanted - batch->first);
         i < batch->count && queue->waiting < INPUT_QUEUE_CAPACITY; i++) {
        queue->inputs[queue->waiting++] = batch->inputs[i];
    }
}

int input_queue_take(InputQueue *queue, int tick_rate, TimedInput out[MAX_INPUTS_PER_TICK]) {
    queue->most_missing = int_max(queue->most_missing, INPUT_QUEUE_CAPACITY - queue->waiting);
    if (queue->waiting == 0) {
        queue->owed = int_min(queue->owed + 1, MAX_OWED_MS * tick_rate / 1000);
        return 0;
    }
    bool catches_up = queue->owed > 0 && queue->waiting > BACKLOG_MS * tick_rate / 1000;
    int count = catches_up ? MAX_INPUTS_PER_TICK : 1;
    queue->owed -= count - 1;
    queue->waiting -= count;
    queue->next = (InputNumber)(queue->next + count);
    memcpy(out, queue->inputs, MAX_INPUTS_PER_TICK * sizeof *out);
    memmove(queue->inputs, &queue->inputs[count], queue->waiting * sizeof *out);
    return count;
}

InputAck input_queue_ack(InputQueue *queue) {
    InputAck ack = {
        .next = queue->next,
        .waiting = (uint8_t)queue->waiting,
        .fewest = (uint8_t)(INPUT_QUEUE_CAPACITY - queue->most_missing),
    };
    queue->most_missing = 0;
    return ack;
}
