// Reads whom a command is about: a player, someone who has just left, a key or a range of
// addresses.
#pragma once

#include "server/commands/command_call.h"

typedef struct {
    AccessEntry entry;   // Its target, and for a player their name. A player stands for their key.
    ServerPlayer player; // Its id is NOBODY for a key or a range.
    bool is_present;     // Whether the player is in the game now.
} Target;

// Takes the id or the name of a player who is in the game.
bool target_take_player(CommandCall *call, ServerPlayer *out);

// Takes a client who is in the game or has just left, a key, or a range of addresses.
bool target_take(CommandCall *call, Target *out);

// The same, but it refuses a range and anything that follows the target.
bool target_take_only_key(CommandCall *call, Target *out);

// The name if the entry has one, and otherwise its key or range.
const char *target_title(const AccessEntry *entry);
