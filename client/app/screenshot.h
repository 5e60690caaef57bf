// The screenshot key: a numbered PNG in the player's data folder.
#pragma once

#include "client/app/display.h"

// Returns a sentence that says where it went, or why it did not.
Problem screenshot_take(Display *display);
