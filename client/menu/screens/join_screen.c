// The Join screen: an address to type, and the recent servers and those on the network.
#include "client/menu/screens/screens.h"

#include "client/menu/screens/shared_rows.h"
#include "client/ui/text/direction.h"

#include <stdio.h>
#include <string.h>

// A password that one server was sent is cleared, so that another server never gets it.
static void note_new_address(Menu *menu) {
    menu->address_problem = (Problem){0};
    if (menu->password_was_sent &&
        strcmp(menu->address.text, endpoint_to_text(&menu->server).text) != 0) {
        menu->password_was_sent = false;
        memset(menu->password, 0, sizeof menu->password);
    }
}

static bool row_server(Ui *ui, const ServerRow *row) {
    EndpointText address = endpoint_to_text(&row->endpoint);
    if (!row->is_up) {
        return ui_item(ui, address.text, "no answer");
    }
    const ServerStatus *status = &row->answer.status;
    char label[sizeof status->name + sizeof address + 16];
    char bots[32] = "";
    char detail[128];
    snprintf(label, sizeof label, "%s (%s)", isolate(status->name).text, address.text);
    if (status->bots > 0) {
        snprintf(bots, sizeof bots, " + %d bot%s", status->bots, status->bots > 1 ? "s" : "");
    }
    snprintf(detail, sizeof detail, "%s%s · %d/%d players%s · %d ms",
             status->has_password ? "password · " : "", status->mode, status->people,
             status->max_players, bots, row->answer.ping_ms);
    return ui_item(ui, label, detail);
}

// Adds the recent servers, or the others. True if the player picked one.
static bool rows_of_servers(Menu *menu, Ui *ui, const ServerRows *rows, bool recent,
                            const char *if_none) {
    bool is_picked = false;
    int shown = 0;
    for (int i = 0; i < rows->count; i++) {
        const ServerRow *row = &rows->rows[i];
        if (row->is_recent == recent) {
            shown++;
            if (row_server(ui, row)) {
                menu->address = endpoint_to_text(&row->endpoint);
                note_new_address(menu);
                is_picked = true;
            }
        }
    }
    if (shown == 0) {
        ui_text(ui, UI_MUTED, if_none);
    }
    return is_picked;
}

static bool rows_of_lists(Menu *menu, Ui *ui, const Preferences *preferences) {
    if (menu->servers == NULL) {
        RecentServers recent = preferences_recent(preferences);
        menu->servers = server_list_open(&recent, preferences->lan_search);
    }
    ServerRows rows;
    server_list_read(menu->servers, &rows);
    ui_heading(ui, "Recent");
    bool is_picked = rows_of_servers(menu, ui, &rows, true, "Games that you join will show here.");
    ui_heading(ui, "On your network");
    is_picked |= rows_of_servers(menu, ui, &rows, false,
                                 preferences->lan_search ? "Looking for other games..."
                                                         : "The search is turned off in Settings.");
    return is_picked;
}

MenuChoice screen_join(Menu *menu, const MenuContext *context) {
    Ui *ui = context->ui;
    ui_panel_begin(
        ui, &(UiPanelDef){.id = "join", .title = "Join a game", .width = 720, .fills = true});
    row_name(ui, context->preferences);
    ui_default_next(ui);
    UiFieldResult typing = ui_field(ui, &(UiField){.label = "Address",
                                                   .placeholder = "host, host:port or an invite",
                                                   .text = menu->address.text,
                                                   .capacity = sizeof menu->address.text});
    if (typing == UI_FIELD_CHANGED) {
        note_new_address(menu);
    }
    if (menu->address_problem.text[0] != '\0') {
        ui_text(ui, UI_ERROR, menu->address_problem.text);
    }
    bool joins = typing == UI_FIELD_ACCEPTED;
    UiFieldResult secret = row_password(ui, menu->password, "If the game has one");
    menu->password_was_sent &= secret != UI_FIELD_CHANGED;
    joins |= secret == UI_FIELD_ACCEPTED;
    joins |= rows_of_lists(menu, ui, context->preferences);
    ui_footer(ui);
    ui_columns(ui, 2);
    row_back(menu, ui, "Back");
    joins |= ui_primary_button(ui, "Join");
    ui_panel_end(ui);

    if (!joins) {
        return CHOICE_NONE;
    }
    if (menu->address.text[0] == '\0') {
        problem_set(&menu->address_problem, "Type the address that the host gave you.");
        return CHOICE_NONE;
    }
    menu->address_problem = (Problem){0};
    bool is_address = endpoint_parse(menu->address.text, &menu->server, &menu->address_problem);
    return is_address ? CHOICE_JOIN : CHOICE_NONE;
}
