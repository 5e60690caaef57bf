// The last few things that happened or were said, as lines of text.
#pragma once

#include "client/ui/icon.h"
#include "client/view/view.h"

#include <stddef.h>

enum { FEED_CAPACITY = 32, FEED_TEXT_CAPACITY = NAME_CAPACITY + CHAT_CAPACITY + 8 };

typedef struct {
    char text[FEED_TEXT_CAPACITY];
    size_t name_length; // The bytes at its start that are the speaker's name.
    Icon icon;
    Colour colour; // Of the icon and the name.
    bool is_chat;
    float age;
} FeedLine;

// Starts zeroed.
typedef struct {
    int count;
    FeedLine lines[FEED_CAPACITY]; // The oldest first.
} Feed;

// Most kinds of event make a line; the rest are ignored.
void feed_add_event(Feed *feed, const ViewEvent *event, PlayerId own_id);
void feed_add_notice(Feed *feed, const char *text);
void feed_age(Feed *feed, float seconds);

// Picks up to `most` lines to show, the newest first. While `recalling`, those are what was said,
// however long ago. A crowd's comings and goings never push out what is said.
int feed_pick(const Feed *feed, bool recalling, const FeedLine **picked, int most);

// From 1 down to 0 as the line grows old.
float feed_opacity(const FeedLine *line);
