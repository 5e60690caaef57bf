// The screens that set up a game on this machine: one for playing alone, and one for hosting.
#include "client/menu/screens/screens.h"

#include "client/menu/screens/shared_rows.h"

#include <stdio.h>
#include <stdlib.h>

static void row_mode(Ui *ui, Preferences *preferences) {
    int mode = (int)preferences->mode;
    if (ui_choice(ui, "Mode", &mode, mode_titles)) {
        preferences->mode = (Mode)mode;
    }
}

static void rows_of_bots(Ui *ui, Preferences *preferences) {
    bool is_expedition = preferences->mode == MODE_EXPEDITION;
    int32_t *bots = is_expedition ? &preferences->companions : &preferences->bots;
    ui_slider_int(ui, "Bots", bots,
                  (UiRange){.high = is_expedition ? MAX_COMPANIONS : MAX_LOCAL_BOTS, .step = 1});
    if (*bots == 0) {
        ui_disable_next(ui);
    }
    ui_choice(ui, "Their skill", &preferences->bot_skill, skill_titles);
}

MenuChoice screen_setup(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    ui_panel_begin(ui, &(UiPanelDef){.id = "setup", .title = "Bots and maze", .width = 520});
    row_mode(ui, context->preferences);
    row_maze(menu, context);
    rows_of_bots(ui, context->preferences);
    ui_footer(ui);
    ui_columns(ui, 2);
    row_back(menu, ui, "Back");
    bool plays = ui_primary_button(ui, "Play");
    ui_panel_end(ui);
    return plays ? CHOICE_PLAY : CHOICE_NONE;
}

// Ports below 1024 need privileges, and a half-typed port is usually one of them.
static bool read_port(const char *text, int32_t *out) {
    enum { LOWEST_PORT = 1024 };
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (*end != '\0' || (number != 0 && (number < LOWEST_PORT || number > UINT16_MAX))) {
        return false;
    }
    *out = (int32_t)number;
    return true;
}

static UiFieldResult row_port(Menu *menu, Ui *ui, Preferences *preferences) {
    if (!menu->has_host_port) {
        menu->has_host_port = true;
        menu->is_host_port_wrong = false;
        snprintf(menu->host_port, sizeof menu->host_port, "%.0d", preferences->host_port);
    }
    UiFieldResult result = ui_field(ui, &(UiField){.label = "Port",
                                                   .placeholder = "Any free one",
                                                   .text = menu->host_port,
                                                   .capacity = sizeof menu->host_port});
    if (result != UI_FIELD_IDLE) {
        menu->is_host_port_wrong = !read_port(menu->host_port, &preferences->host_port);
    }
    return result;
}

static void rows_of_reach(const Menu *menu, const MenuContext *context) {
    ui_toggle(context->ui, "Open it on the router", &context->preferences->open_port);
    if (menu->is_host_port_wrong) {
        ui_text(context->ui, UI_ERROR, "The port must be a number from 1024 to 65535, or empty.");
    } else if (context->invitation != NULL) {
        rows_of_invitation(context->ui, context->invitation);
    }
}

MenuChoice screen_host(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    Preferences *preferences = context->preferences;
    ui_panel_begin(
        ui, &(UiPanelDef){.id = "host", .title = "Host a game", .width = 720, .fills = true});
    if (context->invitation != NULL) {
        ui_qr_code(ui, "Once you start, browsers join at", context->invitation->nearby_link.text);
    }
    bool starts = row_port(menu, ui, preferences) == UI_FIELD_ACCEPTED;
    rows_of_reach(menu, context);
    row_name(ui, preferences);
    ui_field(ui, &(UiField){.label = "Game's name",
                            .text = preferences->host_name,
                            .capacity = sizeof preferences->host_name});
    starts |= row_password(ui, menu->host_password, "None: anyone may join") == UI_FIELD_ACCEPTED;
    row_mode(ui, preferences);
    row_maze(menu, context);
    rows_of_bots(ui, preferences);
    ui_footer(ui);
    ui_columns(ui, 3);
    row_back(menu, ui, "Back");
    MenuChoice choice = row_copy_invite(ui, menu->is_host_port_wrong ? NULL : context->invitation)
                            ? CHOICE_COPY_INVITE
                            : CHOICE_NONE;
    ui_default_next(ui);
    starts |= ui_primary_button(ui, "Start");
    ui_panel_end(ui);
    return starts && !menu->is_host_port_wrong ? CHOICE_HOST : choice;
}
