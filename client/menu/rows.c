#include "client/menu/screens.h"

const char *const mode_titles[MODE_COUNT + 1] = {
    [MODE_CLASSIC] = "Classic",
    [MODE_ARENA] = "Arena",
    [MODE_CRAWL] = "Crawl",
    [MODE_SANDBOX] = "Sandbox",
};

void row_back(Menu *menu, Ui *ui, const char *label) {
    if (ui_button(ui, label) || ui_back(ui)) {
        menu_back(menu);
    }
}

void row_link(Menu *menu, Ui *ui, const char *label, Screen screen) {
    if (ui_button(ui, label)) {
        menu_open(menu, screen);
    }
}

void row_name(Ui *ui, Preferences *preferences) {
    ui_field(ui, &(UiField){.label = "Your name",
                            .text = preferences->name,
                            .capacity = sizeof preferences->name});
}

UiFieldResult row_password(Ui *ui, char password[PASSWORD_CAPACITY], const char *placeholder) {
    UiField field = {.label = "Password",
                     .placeholder = placeholder,
                     .capacity = PASSWORD_CAPACITY,
                     .secret = true};
    field.text = password;
    return ui_field(ui, &field);
}
