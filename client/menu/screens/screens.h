// Draws the screen that is on top of the menu. Each screen is one function, which lays out its
// widgets and acts on them.
#pragma once

#include "client/menu/menu.h"

// Call it once a frame between ui_begin and ui_end, even when no screen is open.
MenuChoice screens_draw(Menu *menu, const MenuContext *context);

// A word for the log, such as "title".
const char *screen_name(Screen screen);

typedef MenuChoice ScreenFunction(Menu *menu, const MenuContext *context);

ScreenFunction screen_title;                                                   // title_screen.c
ScreenFunction screen_setup, screen_host;                                      // setup_screens.c
ScreenFunction screen_join;                                                    // join_screen.c
ScreenFunction screen_mazes;                                                   // maze_screen.c
ScreenFunction screen_settings, screen_avatar, screen_rebind;                  // settings_screens.c
ScreenFunction screen_gamepad;                                                 // gamepad_screen.c
ScreenFunction screen_help;                                                    // help_screen.c
ScreenFunction screen_pause, screen_leaderboard, screen_end_game, screen_quit; // in_game_screens.c
ScreenFunction screen_connecting, screen_failure; // connection_screens.c
ScreenFunction screen_players, screen_player;     // player_screens.c
ScreenFunction screen_game;                       // game_screen.c

// Sets the choices on the screen that changes the game to those of the game in view.
void game_choices_reset(GameChoices *choices, const View *view, const Preferences *preferences);

// The title of the pause menu, which says whether the game is paused.
const char *pause_title(const MenuContext *context);
