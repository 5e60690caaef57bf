#include "client/menu/menu.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Screen menu_screen(const Menu *menu) {
    return menu->depth > 0 ? menu->stack[menu->depth - 1] : SCREEN_NONE;
}

// Every change of screen comes through here, so queries to servers end with the Join screen.
static void menu_set_depth(Menu *menu, int depth) {
    menu->depth = depth;
    server_list_close(menu->servers);
    menu->servers = NULL;
    maze_gallery_close(menu->gallery);
    menu->gallery = NULL;
    menu->has_host_port = false;
}

void menu_open(Menu *menu, Screen screen) {
    // If the screen is in the stack already, those above it are closed.
    int depth = 0;
    while (depth < menu->depth && menu->stack[depth] != screen) {
        depth++;
    }
    menu->stack[depth] = screen;
    menu_set_depth(menu, depth + 1);
}

void menu_back(Menu *menu) {
    menu_set_depth(menu, menu->depth > 0 ? menu->depth - 1 : 0);
}

void menu_close(Menu *menu) {
    menu_set_depth(menu, 0);
}

void menu_return(Menu *menu) {
    if (menu->depth == 0 || menu->stack[0] != SCREEN_TITLE) {
        menu_close(menu);
        menu_open(menu, SCREEN_TITLE);
    }
    while (menu_screen(menu) == SCREEN_CONNECTING || menu_screen(menu) == SCREEN_FAILURE) {
        menu_back(menu);
    }
}

void menu_fail(Menu *menu, Reason reason, const Problem *problem) {
    menu->failure_reason = reason;
    menu->failure = *problem;
    menu->password_was_wrong = reason == REASON_WRONG_PASSWORD && menu->password[0] != '\0';
    if (menu->password_was_wrong) {
        // The player cannot see a password to correct it, so the field starts empty.
        memset(menu->password, 0, sizeof menu->password);
    }
    menu_return(menu);
    menu_open(menu, SCREEN_FAILURE);
}

void menu_add_command(Menu *menu, const char *format, ...) {
    assert(menu->command_count < MAX_MENU_COMMANDS);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(menu->commands[menu->command_count++], sizeof menu->commands[0], format, arguments);
    va_end(arguments);
}
