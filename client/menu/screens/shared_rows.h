// The rows that several screens have in common.
#pragma once

#include "client/menu/menu.h"

// A button that, like Esc, goes back to the previous screen.
void row_back(Menu *menu, Ui *ui, const char *label);

// A button that opens a screen.
void row_link(Menu *menu, Ui *ui, const char *label, Screen screen);

// A button that sets up the joystick in that slot. An empty slot adds no row.
void row_gamepad(Menu *menu, const MenuContext *context, int slot);

// Shows which maze is chosen, and opens the screen that changes it. It is in maze_screen.c.
void row_maze(Menu *menu, const MenuContext *context);

void row_name(Ui *ui, Preferences *preferences);
UiFieldResult row_password(Ui *ui, char password[PASSWORD_CAPACITY], const char *placeholder);

// "Easy" and so on, indexed by Skill and ending with NULL.
extern const char *const skill_titles[];

// Who can join, and at which addresses.
void rows_of_invitation(Ui *ui, const Invitation *invitation);

// A button, which is greyed out while there is no invite. `invitation` may be NULL.
bool row_copy_invite(Ui *ui, const Invitation *invitation);
