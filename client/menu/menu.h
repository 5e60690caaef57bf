// The menus: a stack of screens, of which the top one is shown. They edit the preferences in place
// and return what else the player chose; they start and end nothing themselves.
#pragma once

#include "client/input/gamepad_setup.h"
#include "client/input/input_devices.h"
#include "client/menu/invitation.h"
#include "client/menu/maze_gallery.h"
#include "client/menu/preferences.h"
#include "client/menu/server_list.h"
#include "client/progress/personal_bests.h"
#include "client/ui/ui.h"
#include "client/view/view.h"
#include "common/protocol/disconnect_reason.h"

typedef enum {
    SCREEN_NONE,
    SCREEN_TITLE,
    SCREEN_HOST,
    SCREEN_SETUP,
    SCREEN_JOIN,
    SCREEN_MAZES,
    SCREEN_SETTINGS,
    SCREEN_AVATAR,
    SCREEN_REBIND,
    SCREEN_GAMEPAD,
    SCREEN_HELP,
    SCREEN_PAUSE,
    SCREEN_LEADERBOARD,
    SCREEN_PLAYERS,
    SCREEN_PLAYER,
    SCREEN_GAME,
    SCREEN_END_GAME,
    SCREEN_QUIT,
    SCREEN_CONNECTING,
    SCREEN_FAILURE,
    SCREEN_COUNT,
} Screen;

typedef enum {
    CHOICE_NONE,
    CHOICE_PLAY,
    CHOICE_DAILY, // Play the daily maze, alone.
    CHOICE_HOST,  // Host a game, with `host_password`.
    CHOICE_JOIN,  // Join `server`, with `password`.
    CHOICE_COPY_INVITE,
    CHOICE_COPY_LINK,
    CHOICE_RETRY,
    CHOICE_TRUST_KEY,
    CHOICE_LEAVE,
    CHOICE_QUIT,
    CHOICE_MAZE,
    CHOICE_SHORE,
    CHOICE_WATCH,
    CHOICE_RECORDS,
    CHOICE_READY,
    CHOICE_VOTE,     // For the option in `vote`.
    CHOICE_COMMANDS, // Say the `commands` in the chat.
} MenuChoice;

enum { HOST_RULE_COUNT = 5, MAX_MENU_COMMANDS = HOST_RULE_COUNT + 6 };

// What the host has chosen on the screen that changes the game.
typedef struct {
    int mode, skill;
    int players, first_players;
    int rules[HOST_RULE_COUNT];
    bool changes_maze;
    Path maze; // Empty for random mazes.
} GameChoices;

// A zeroed Menu has no screen open.
typedef struct {
    Screen stack[SCREEN_COUNT]; // No screen is in it twice.
    int depth;
    bool is_in_page; // A browser cannot host, and can join only `server`, if that has a host.
    int settings_tab, help_tab;
    Action rebinding;

    Problem mappings_fault; // The first in the user's gamepad mappings; empty if they have none.
    int gamepad_slot;       // Of the joystick that is being set up.
    GamepadSetup gamepad_setup;
    Problem gamepad_problem; // Why that setup was not saved; empty if it was.

    char host_password[PASSWORD_CAPACITY];
    char host_port[sizeof "65535"]; // As it is being typed.
    bool has_host_port;             // The Host screen has filled that in.
    bool is_host_port_wrong;

    EndpointText address; // What the player typed.
    Endpoint server;      // `address`, parsed.
    char password[PASSWORD_CAPACITY];
    bool password_was_sent; // It was sent to `server`, so it must not go to another.
    Problem address_problem;
    ServerList *servers; // Only while the Join screen is on top.

    MazeGallery *gallery; // Only while the Mazes screen is on top.
    bool wants_maze_file; // The page is to ask for one, and then clears this.

    int vote;
    int player_page;      // From 0. The game must keep asking for it while the players are listed.
    bool had_player_list; // When the players were last shown.
    PlayerId chosen_player;
    Profile chosen_profile;
    GameChoices game_choices;
    int command_count;
    char commands[MAX_MENU_COMMANDS][CHAT_CAPACITY];

    Reason failure_reason;
    bool password_was_wrong; // One was given, and refused.
    Problem failure;
} Menu;

// What the screens need from the rest of the program.
typedef struct {
    Ui *ui;
    Preferences *preferences;
    const InputDevices *devices;
    const View *view; // NULL unless a game is on the screen.
    bool is_replay;
    bool is_local;        // The game runs on this machine, whether or not others can join it.
    bool awaits_pause;    // The server has not yet had time to grant the pause.
    const char *progress; // What a connection is waiting for.
    const Invitation *invitation; // NULL unless the player is hosting, or prepares to.
    const char *save_problem;     // Empty unless the settings could not be saved.
    const PersonalBests *bests;
    const char *bests_problem; // Empty unless they cannot be read or saved.
    Date today;
} MenuContext;

Screen menu_screen(const Menu *menu);

void menu_open(Menu *menu, Screen screen);
void menu_back(Menu *menu);
void menu_close(Menu *menu);

// After a game or a failed attempt at one, goes back to the screen that began it, or to the title.
void menu_return(Menu *menu);

// Does menu_return, and then opens a screen that says what went wrong.
void menu_fail(Menu *menu, Reason reason, const Problem *problem);

// Adds a line to `commands`, for CHOICE_COMMANDS.
__attribute__((format(printf, 2, 3))) void menu_add_command(Menu *menu, const char *format, ...);
