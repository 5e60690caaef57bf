#include "client/menu/screens/screens.h"

static const struct {
    const char *name;
    ScreenFunction *draw;
} screens[SCREEN_COUNT] = {
    [SCREEN_NONE] = {"none", NULL},
    [SCREEN_TITLE] = {"title", screen_title},
    [SCREEN_HOST] = {"host", screen_host},
    [SCREEN_SETUP] = {"setup", screen_setup},
    [SCREEN_JOIN] = {"join", screen_join},
    [SCREEN_MAZES] = {"mazes", screen_mazes},
    [SCREEN_SETTINGS] = {"settings", screen_settings},
    [SCREEN_AVATAR] = {"avatar", screen_avatar},
    [SCREEN_REBIND] = {"rebind", screen_rebind},
    [SCREEN_GAMEPAD] = {"gamepad", screen_gamepad},
    [SCREEN_HELP] = {"help", screen_help},
    [SCREEN_PAUSE] = {"pause", screen_pause},
    [SCREEN_LEADERBOARD] = {"leaderboard", screen_leaderboard},
    [SCREEN_PLAYERS] = {"players", screen_players},
    [SCREEN_PLAYER] = {"player", screen_player},
    [SCREEN_GAME] = {"game", screen_game},
    [SCREEN_END_GAME] = {"end_game", screen_end_game},
    [SCREEN_QUIT] = {"quit", screen_quit},
    [SCREEN_CONNECTING] = {"connecting", screen_connecting},
    [SCREEN_FAILURE] = {"failure", screen_failure},
};

MenuChoice screens_draw(Menu *menu, const MenuContext *context) {
    ScreenFunction *draw = screens[menu_screen(menu)].draw;
    return draw != NULL ? draw(menu, context) : CHOICE_NONE;
}

const char *screen_name(Screen screen) {
    return screens[screen].name;
}
