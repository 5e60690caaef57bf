// The latest chat messages and game events, as lines of text. chat_panel.c draws them.
#pragma once

#include "client/ui/icon.h"
#include "client/view/view.h"

#include <stddef.h>

enum { MESSAGE_CAPACITY = 32, MESSAGE_TEXT_CAPACITY = NAME_CAPACITY + CHAT_CAPACITY + 24 };

typedef struct {
    char text[MESSAGE_TEXT_CAPACITY];
    size_t name_length; // How many bytes at the start of `text` are the speaker's name.
    Icon icon;
    Colour colour; // Of the icon and the name.
    bool is_chat;
    float age;
} MessageLine;

// Starts zeroed.
typedef struct {
    int count;
    MessageLine lines[MESSAGE_CAPACITY]; // The oldest first.
} MessageList;

// Adds a line that describes the event, if it is of a kind worth telling.
void message_list_add_event(MessageList *messages, const ViewEvent *event, PlayerId own_id);
void message_list_add_notice(MessageList *messages, const char *text);
void message_list_age(MessageList *messages, float seconds);

// Picks up to `most` lines to show, the newest first. With `shows_history` it picks only chat,
// however old. Game events are limited to a few lines, so that they never push out the chat.
int message_list_pick(const MessageList *messages, bool shows_history, const MessageLine **picked,
                      int most);

// Falls from 1 to 0 at the end of the line's time on the screen.
float message_list_opacity(const MessageLine *line);
