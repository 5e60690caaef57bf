// Players' names and looks, the standings of a match, and the leaderboard.
#pragma once

#include "common/world/entity.h"

#include <stdbool.h>

// Buffer sizes in bytes, the NUL included.
enum { NAME_CAPACITY = 49, CHAT_CAPACITY = 241, PASSWORD_CAPACITY = 129 };

// Colours are 0xRRGGBB. A player who asks for this one is given a colour by the server.
enum { COLOUR_ANY = 0 };

// Neither of these changes anything in play. Their values are on the wire: add to the end.
typedef enum { HAT_CAP, HAT_TOP_HAT, HAT_CROWN, HAT_ANTLERS, HAT_HELMET, HAT_CONE, HAT_COUNT } Hat;
typedef enum { EMOTE_WAVE, EMOTE_CHEER, EMOTE_DANCE, EMOTE_BOW, EMOTE_COUNT } Emote;

// As the settings, the log and the HUD spell them. It ends with NULL.
extern const char *const emote_names[EMOTE_COUNT + 1];

typedef struct {
    char name[NAME_CAPACITY];
    uint32_t colour;
    bool is_bot;
    uint8_t hat, emote;
} Profile;

enum { STANDINGS_ROWS = 16, LEADERBOARD_ROWS = 10 };

typedef struct {
    PlayerId id;
    int32_t score;
    uint8_t status;
    uint16_t ping_ms;
} Standing;

// The top of this match's scores. It stays short, so that it costs each player the same in any
// crowd.
typedef struct {
    int player_count;
    int own_rank; // From 1.
    int row_count;
    Standing rows[STANDINGS_ROWS];
} Standings;

// Each may give every command of those before it. Moderators and those after them are *staff*.
typedef enum {
    PRIVILEGE_PLAYER,
    PRIVILEGE_MODERATOR,
    PRIVILEGE_ADMIN,
    PRIVILEGE_HOST, // The console, the command socket and the player of a local game.
} Privilege;

enum { PLAYER_PAGE_ROWS = STANDINGS_ROWS };

// A part of the list of all players, which is in the order of their ids.
typedef struct {
    int32_t page, page_count; // The first page is 0.
    int row_count;
    PlayerId ids[PLAYER_PAGE_ROWS];
    int32_t own_privilege; // The receiver's Privilege, which says what they may do about these.
} PlayerPage;

typedef struct {
    char name[NAME_CAPACITY];
    int32_t level;   // The highest level cleared.
    int32_t time_ms; // The best time on that level.
} LeaderboardRow;

// The best of all time on this server, under the current mode and rules.
typedef struct {
    int row_count;
    LeaderboardRow rows[LEADERBOARD_ROWS];
} Leaderboard;
