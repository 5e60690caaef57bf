// The game's frames. The platform owns the loop that calls app_frame, because a browser must.
#pragma once

#include "client/app/client_settings.h"
#include "client/app/display/display.h"
#include "common/settings/settings.h"

typedef struct App App;

// Returns NULL if the command line names a recording that cannot be played.
App *app_open(Display *display, Settings *settings, ClientSettings *config, Problem *problem);

// Reads the input, advances the game and shows one frame, without waiting for the frame cap.
// Returns false once the player has quit, the time is up or an unattended run has failed.
bool app_frame(App *app);

// When the next frame should begin, to keep to the frame cap.
Micros app_next_frame(const App *app);

// The view of the last frame, or NULL if no game is on the screen.
const View *app_view(const App *app);

// Whether the player is waiting to be let into a game.
bool app_is_joining(const App *app);

// True once after the player has asked a page's menu to add a maze file.
bool app_take_maze_file_request(App *app);

// Returns whether the run has succeeded, and gives the tokens taken in its last game.
bool app_close(App *app, int *tokens, Problem *problem);
