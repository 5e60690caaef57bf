#include "client/hud/feed.h"

#include "client/hud/parts.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define CHAT_SECONDS 12.0F
#define NEWS_SECONDS 6.0F
#define FADE_SECONDS 0.6F

enum { MOST_NEWS_SHOWN = 4 };

static void drop_one(Feed *feed) {
    // The oldest news goes first, unless that would leave room for none.
    int last_candidate = FEED_CAPACITY - MOST_NEWS_SHOWN;
    int index = 0;
    while (index <= last_candidate && feed->lines[index].is_chat) {
        index++;
    }
    index = index > last_candidate ? 0 : index;
    feed->count--;
    memmove(&feed->lines[index], &feed->lines[index + 1], (feed->count - index) * sizeof(FeedLine));
}

__attribute__((format(printf, 4, 5))) static FeedLine *add(Feed *feed, Icon icon, Colour colour,
                                                           const char *format, ...) {
    if (feed->count == FEED_CAPACITY) {
        drop_one(feed);
    }
    FeedLine *line = &feed->lines[feed->count++];
    *line = (FeedLine){.icon = icon, .colour = colour};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
    return line;
}

// The server has an icon of its own, so that no player can speak as it.
static void add_chat(Feed *feed, const ViewEvent *event) {
    const Profile *speaker = &event->actor_profile;
    bool is_server = event->actor == NOBODY;
    const char *name = is_server ? "Server" : player_name(speaker);
    FeedLine *line =
        add(feed, is_server ? ICON_WARNING : player_icon(speaker),
            is_server ? COLOUR_AMBER : player_colour(speaker), "%s: %s", name, event->text);
    line->is_chat = true;
    line->name_length = strlen(name) + 1;
}

void feed_add_event(Feed *feed, const ViewEvent *event, PlayerId own_id) {
    const Profile *profile = &event->actor_profile;
    bool is_own = event->actor == own_id;
    const char *actor = is_own ? "You" : player_name(profile);
    switch (event->kind) {
    case EVENT_CHAT:
        add_chat(feed, event);
        break;
    case EVENT_JOIN:
        if (!is_own) {
            add(feed, player_icon(profile), player_colour(profile), "%s joined", actor);
        }
        break;
    case EVENT_LEAVE:
        add(feed, player_icon(profile), COLOUR_MIST, "%s left", actor);
        break;
    case EVENT_CAUGHT:
        add(feed, ICON_SNOWMAN, COLOUR_EMBER, "%s %s caught", actor, is_own ? "were" : "was");
        break;
    case EVENT_THAW:
        add(feed, ICON_FLAKE, COLOUR_PINE, "%s thawed %s", actor,
            event->other == own_id ? "you" : player_name(&event->other_profile));
        break;
    case EVENT_STUN:
        add(feed, ICON_RING, COLOUR_ICE, "%s stunned a snowman", actor);
        break;
    case EVENT_MARK:
        add(feed, ICON_PIN, player_colour(profile), "%s marked a spot", actor);
        break;
    default:
        break;
    }
}

void feed_add_notice(Feed *feed, const char *text) {
    add(feed, ICON_DOT, COLOUR_ICE, "%s", text);
}

void feed_age(Feed *feed, float seconds) {
    for (int i = 0; i < feed->count; i++) {
        feed->lines[i].age += seconds;
    }
}

float feed_opacity(const FeedLine *line) {
    return share_of((line->is_chat ? CHAT_SECONDS : NEWS_SECONDS) - line->age, FADE_SECONDS);
}

int feed_pick(const Feed *feed, bool recalling, const FeedLine **picked, int most) {
    int count = 0;
    int news_room = recalling ? 0 : MOST_NEWS_SHOWN;
    for (int i = feed->count - 1; i >= 0 && count < most; i--) {
        const FeedLine *line = &feed->lines[i];
        if ((recalling || feed_opacity(line) > 0) && (line->is_chat || news_room-- > 0)) {
            picked[count++] = line;
        }
    }
    return count;
}
