// Who gave a command, and the answers that are held back until their change is on the disk.
#pragma once

#include "server/ops/records.h"

typedef struct Caller Caller;
struct Caller {
    char name[NAME_CAPACITY]; // For the log. The console has none: its answers go there anyway.
    // Called exactly once for each command. `text` is whole lines, or empty.
    void (*answer)(const Caller *caller, bool ok, const char *text);
    void *context;
    PlayerId id; // With `key`, for an admin in the game.
    PublicKey key;
};

typedef struct HeldReply HeldReply;

// Zeroed, it is empty.
typedef struct {
    HeldReply *first;
} Replies;

void replies_hold(Replies *replies, Ticket ticket, const Caller *caller, const char *text);

// Answers those held for `ticket` or earlier, adding the sentence `outcome`.
void replies_release(Replies *replies, Ticket ticket, bool is_saved, const char *outcome);
