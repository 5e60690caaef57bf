#include "client/hud/feedback.h"

#include "client/hud/hud_state.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define LINE_SECONDS 2.8F

__attribute__((format(printf, 4, 5))) static void say(Feedback *feedback, Icon icon, Colour colour,
                                                      const char *format, ...) {
    FeedbackLine *line = feedback->lines;
    memmove(line + 1, line, (FEEDBACK_LINES - 1) * sizeof *line);
    *line = (FeedbackLine){icon, colour, .seconds_left = LINE_SECONDS};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

static const char *tokens_word(int32_t count) {
    return count == 1 ? "token" : "tokens";
}

// A player's name, or the kind of snowman.
static const char *other_name(const View *view, const ViewEvent *event) {
    if (event->other <= MAX_PLAYERS) {
        return player_name(&event->other_profile);
    }
    const ViewEntity *other = view_find(view, event->other);
    return other != NULL && entity_is_snowman(other->kind) ? map_marks[other->kind].legend
                                                           : "Snowman";
}

static void tell_gift(Feedback *feedback, const ViewEvent *event) {
    GiftLook look = gift_look(event->value);
    if (event->kind == EVENT_GIFT_TAKEN) {
        say(feedback, ICON_GIFT, COLOUR_PINE, "You got a gift: %s", look.name);
    } else {
        say(feedback, look.icon, look.colour, "%s: %s", look.name, look.effect);
    }
}

static void tell_life_lost(Feedback *feedback, const ViewEvent *event) {
    say(feedback, ICON_HEART, COLOUR_EMBER,
        event->value > 1    ? "You lost a life. %d are left"
        : event->value == 1 ? "You lost a life. This is your last"
                            : "You lost your last life",
        event->value);
}

// These lines name nobody else.
static void tell_actor_alone(Feedback *feedback, const ViewEvent *event) {
    switch (event->kind) {
    case EVENT_LIFE_LOST:
        tell_life_lost(feedback, event);
        break;
    case EVENT_SPILL:
        say(feedback, ICON_TOKEN, COLOUR_EMBER, "You spilled %d %s", event->value,
            tokens_word(event->value));
        break;
    case EVENT_BANK:
        say(feedback, ICON_FLAME, COLOUR_AMBER, "Banked for %d %s", event->value,
            event->value == 1 ? "point" : "points");
        break;
    case EVENT_GIFT_TAKEN:
    case EVENT_GIFT_USED:
        tell_gift(feedback, event);
        break;
    case EVENT_MELT:
        say(feedback, ICON_TORCH, COLOUR_AMBER, "You melted him into %d %s", event->value,
            tokens_word(event->value));
        break;
    case EVENT_COMET_DROPPED:
        say(feedback, ICON_COMET, COLOUR_EMBER, "You dropped the comet");
        break;
    case EVENT_COMET_BANKED:
        say(feedback, ICON_COMET, COLOUR_COMET, "Banked the comet for %d points", event->value);
        break;
    case EVENT_EMOTE:
        say(feedback, ICON_PERSON, COLOUR_SNOW, "You %s", emote_names[event->actor_profile.emote]);
        break;
    default:
        break;
    }
}

static void tell_actor(Feedback *feedback, const View *view, const ViewEvent *event) {
    Isolated name = isolate(other_name(view, event));
    const char *other = name.text;
    switch (event->kind) {
    case EVENT_HIT:
        feedback->hit_marker_left = HIT_MARKER_SECONDS;
        say(feedback, ICON_SPLAT, event->value ? COLOUR_PINE : COLOUR_MIST,
            event->value ? "You hit %s" : "%s shrugged it off", other);
        break;
    case EVENT_STUN:
        feedback->hit_marker_left = HIT_MARKER_SECONDS;
        say(feedback, ICON_SNOWMAN, COLOUR_ICE, "%s stunned. Now run!", other);
        break;
    case EVENT_THAW:
        say(feedback, ICON_FLAKE, COLOUR_PINE, "You thawed %s", other);
        break;
    case EVENT_CAUGHT:
        say(feedback, ICON_SNOWMAN, COLOUR_EMBER, "%s caught you", other);
        break;
    case EVENT_SLIP:
        say(feedback, ICON_FLAKE, COLOUR_EMBER,
            event->other == event->actor ? "You slipped on your own ice"
                                         : "You slipped on ice laid by %s",
            other);
        break;
    default:
        tell_actor_alone(feedback, event);
        break;
    }
}

static void take_hit(Feedback *feedback, const View *view, const ViewEvent *event) {
    Isolated name = isolate(player_name(&event->actor_profile));
    const ViewEntity *thrower = view_find(view, event->actor);
    feedback->splat_left = event->value ? SPLAT_SECONDS : SPLAT_SECONDS / 3;
    feedback->splats++;
    feedback->knows_thrower = thrower != NULL;
    if (thrower != NULL) {
        feedback->thrower_yaw = view_yaw_to(view, thrower->position);
    }
    say(feedback, ICON_SPLAT, event->value ? COLOUR_EMBER : COLOUR_MIST,
        event->value ? "%s hit you" : "%s hit you, to no effect", name.text);
}

static void tell_other(Feedback *feedback, const View *view, const ViewEvent *event) {
    Isolated name = isolate(player_name(&event->actor_profile));
    const char *actor = name.text;
    switch (event->kind) {
    case EVENT_HIT:
        take_hit(feedback, view, event);
        break;
    case EVENT_THAW:
        say(feedback, ICON_FLAKE, COLOUR_PINE, "%s thawed you", actor);
        break;
    case EVENT_CAUGHT:
        say(feedback, ICON_SNOWMAN, COLOUR_PINE, "You caught %s", actor);
        break;
    case EVENT_SPILL:
        say(feedback, ICON_TOKEN, COLOUR_AMBER, "%s spilled %d %s", actor, event->value,
            tokens_word(event->value));
        break;
    case EVENT_SLIP:
        say(feedback, ICON_FLAKE, COLOUR_PINE, "%s slipped on your ice", actor);
        break;
    case EVENT_COMET_DROPPED:
        say(feedback, ICON_COMET, COLOUR_COMET, "%s dropped the comet", actor);
        break;
    default:
        break;
    }
}

void feedback_update(Feedback *feedback, const View *view, float seconds) {
    for (int i = 0; i < FEEDBACK_LINES; i++) {
        feedback->lines[i].seconds_left -= seconds;
    }
    feedback->hit_marker_left -= seconds;
    feedback->splat_left -= seconds;
    for (const ViewEvent *event = view->events; event < view->events + view->event_count; event++) {
        // Without a kit or lives, little happens, and the message list is enough to tell it.
        bool is_told = kit_bar_shows(view) || view->level->rules.lives > 0 ||
                       event->kind == EVENT_EMOTE || event->kind == EVENT_WAY_OUT_OPEN;
        if (view->subject.id == NOBODY || !is_told) {
            continue;
        }
        if (event->kind == EVENT_WAY_OUT_OPEN) {
            say(feedback, ICON_DOOR, COLOUR_PINE, "That was the last one. Now get out!");
        } else if (event->actor == view->subject.id) {
            tell_actor(feedback, view, event);
        } else if (event->other == view->subject.id) {
            tell_other(feedback, view, event);
        }
    }
}
