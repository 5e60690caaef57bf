#include "client/hud/message_list.h"

#include "client/hud/draw_helpers.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define CHAT_SECONDS 12.0F
#define NEWS_SECONDS 6.0F
#define FADE_SECONDS 0.6F

enum { MOST_NEWS_SHOWN = 4 };

static void drop_one(MessageList *messages) {
    // Drops the oldest game event, but the oldest chat once chat leaves events almost no room.
    int last_candidate = MESSAGE_CAPACITY - MOST_NEWS_SHOWN;
    int index = 0;
    while (index <= last_candidate && messages->lines[index].is_chat) {
        index++;
    }
    index = index > last_candidate ? 0 : index;
    messages->count--;
    memmove(&messages->lines[index], &messages->lines[index + 1],
            (messages->count - index) * sizeof(MessageLine));
}

__attribute__((format(printf, 4, 5))) static MessageLine *
add(MessageList *messages, Icon icon, Colour colour, const char *format, ...) {
    if (messages->count == MESSAGE_CAPACITY) {
        drop_one(messages);
    }
    MessageLine *line = &messages->lines[messages->count++];
    *line = (MessageLine){.icon = icon, .colour = colour};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
    return line;
}

// The server has an icon of its own, so that no player can speak as it.
static_assert((int)CHAT_CAPACITY <= ISOLATED_CAPACITY, "A whole message can be isolated.");

static void add_chat(MessageList *messages, const ViewEvent *event) {
    const Profile *speaker = &event->actor_profile;
    bool is_server = event->actor == NOBODY;
    Isolated name = isolate(is_server ? "Server" : player_name(speaker));
    // The server's English sentences run left to right, even if they start with a player's name.
    bool is_sentence = is_server && has_left_to_right(event->text);
    Isolated words = isolate(event->text);
    MessageLine *line = add(messages, is_server ? ICON_WARNING : player_icon(speaker),
                            is_server ? COLOUR_AMBER : player_colour(speaker), "%s: %s", name.text,
                            is_sentence ? event->text : words.text);
    line->is_chat = true;
    line->name_length = strlen(name.text) + 1;
}

void message_list_add_event(MessageList *messages, const ViewEvent *event, PlayerId own_id) {
    const Profile *profile = &event->actor_profile;
    bool is_own = event->actor == own_id;
    Isolated name = isolate(player_name(profile));
    Isolated other = isolate(player_name(&event->other_profile));
    const char *actor = is_own ? "You" : name.text;
    switch (event->kind) {
    case EVENT_CHAT:
        add_chat(messages, event);
        break;
    case EVENT_JOIN:
        if (!is_own) {
            add(messages, player_icon(profile), player_colour(profile), "%s joined", actor);
        }
        break;
    case EVENT_LEAVE:
        add(messages, player_icon(profile), COLOUR_MIST, "%s left", actor);
        break;
    case EVENT_CAUGHT:
        if (event->other != NOBODY && event->other <= MAX_PLAYERS) {
            add(messages, ICON_SNOWMAN, COLOUR_EMBER, "%s caught %s",
                event->other == own_id ? "You" : other.text, is_own ? "you" : actor);
        } else {
            add(messages, ICON_SNOWMAN, COLOUR_EMBER, "%s %s caught", actor,
                is_own ? "were" : "was");
        }
        break;
    case EVENT_LIFE_LOST:
        if (!is_own) {
            add(messages, ICON_HEART, COLOUR_EMBER,
                event->value > 0 ? "%s lost a life" : "%s is out of lives", actor);
        }
        break;
    case EVENT_HUNTER:
        add(messages, ICON_SNOWMAN, COLOUR_EMBER, "%s %s the snowman", actor,
            is_own ? "are" : "is");
        break;
    case EVENT_THAW:
        add(messages, ICON_FLAKE, COLOUR_PINE, "%s thawed %s", actor,
            event->other == own_id ? "you" : other.text);
        break;
    case EVENT_STUN:
        add(messages, ICON_RING, COLOUR_ICE, "%s stunned a snowman", actor);
        break;
    case EVENT_COMET_TAKEN:
        add(messages, ICON_COMET, COLOUR_COMET, "%s took the comet", actor);
        break;
    case EVENT_COMET_BANKED:
        add(messages, ICON_COMET, COLOUR_COMET, "%s banked the comet for %d", actor, event->value);
        break;
    case EVENT_MARK:
        add(messages, ICON_PIN, player_colour(profile), "%s marked a spot", actor);
        break;
    default:
        break;
    }
}

void message_list_add_notice(MessageList *messages, const char *text) {
    add(messages, ICON_DOT, COLOUR_ICE, "%s", text);
}

void message_list_age(MessageList *messages, float seconds) {
    for (int i = 0; i < messages->count; i++) {
        messages->lines[i].age += seconds;
    }
}

float message_list_opacity(const MessageLine *line) {
    return share_of((line->is_chat ? CHAT_SECONDS : NEWS_SECONDS) - line->age, FADE_SECONDS);
}

int message_list_pick(const MessageList *messages, bool shows_history, const MessageLine **picked,
                      int most) {
    int count = 0;
    int news_room = shows_history ? 0 : MOST_NEWS_SHOWN;
    for (int i = messages->count - 1; i >= 0 && count < most; i--) {
        const MessageLine *line = &messages->lines[i];
        if ((shows_history || message_list_opacity(line) > 0) &&
            (line->is_chat || news_room-- > 0)) {
            picked[count++] = line;
        }
    }
    return count;
}
