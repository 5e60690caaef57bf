// Leads from the menus into a game and out again. It acts on the player's choices, and opens the
// screens that show how a connection fares.
#pragma once

#include "client/app/client_settings.h"
#include "client/app/game.h"
#include "client/app/hosting.h"
#include "client/menu/menu.h"
#include "common/log/log.h"

typedef struct {
    ClientSettings *config;
    Log *log;
    Menu menu;
    Game *game; // NULL while there is none.

    // What the command line asks for. It is acted on only after the first frame, which may take
    // long to compile its shaders, so that the game does not begin without the player.
    MenuChoice first_choice;
    MenuChoice start_choice; // How the last game was begun, for another try.
    SessionStage stage;      // The last stage that was acted on.
    Hosting hosting;
    PublicKey new_key;     // The changed server key that the player was warned of.
    Micros interrupted_at; // When a screen last cut into play unexpectedly; 0 for never.
    Micros players_asked_at;
    bool has_recorded;
    int tokens; // The tokens taken in the latest game.
    PersonalBests bests;
    Problem bests_problem; // Empty unless they cannot be read or saved.

    bool is_over;
    Problem failure; // What ended an unattended run, if it is not empty.
} Navigation;

// Starts whatever the command line asks for, or else opens the title screen. Returns false if a
// recording cannot be played or an address cannot be read.
bool navigation_start(Navigation *navigation, ClientSettings *config, Log *log, Problem *problem);
void navigation_finish(Navigation *navigation);

// Opens the screens that have keys of their own, and moves the game on by a frame.
void navigation_update(Navigation *navigation, const Frame *frame);

// Acts on a choice from the menu. Call it after drawing, because it may free the game and its view.
void navigation_choose(Navigation *navigation, MenuChoice choice);

// NULL unless the player is hosting, or prepares to.
const Invitation *navigation_invitation(const Navigation *navigation);

// Whether a menu or the chat line takes what is typed.
bool navigation_takes_keyboard(const Navigation *navigation);

// Whether the player has pressed jump before they could notice that a screen has opened. The menu
// would take that key as a confirmation.
bool navigation_is_stray_jump(const Navigation *navigation, const Frame *frame);

// Whether there is something to show, rather than a connection still to wait for.
bool navigation_is_ready(const Navigation *navigation);

// Shows a short notice on the HUD, and logs it.
void navigation_notify(Navigation *navigation, const char *text);
