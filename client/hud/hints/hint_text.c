#include "client/hud/hints/hint_text.h"

#include "client/hud/hud_state.h"

static Sentence advice(Icon icon, Colour colour, const char *words) {
    return (Sentence){{{NULL, words, icon, colour}}};
}

static Sentence controls(const char *key, const char *words, const char *second_key,
                         const char *second_words) {
    return (Sentence){{{.key = key, .words = words}, {.key = second_key, .words = second_words}}};
}

static const char *sprint_words(const SharedRules *rules) {
    if (rules->catching == CAUGHT_NEVER ||
        (rules->hearing_steps == 0 && !rules->any_sprint_hurries)) {
        return "Sprint";
    }
    return rules->hearing_steps > 0 ? "Sprint, but snowmen will hear you"
                                    : "Sprint, but the snowman speeds up too";
}

// An action can be left with no key, when stored settings have given its usual one to another.
static Sentence control_or_advice(const char *key, const char *words, const char *advice_words) {
    return key != NULL ? controls(key, words, NULL, NULL)
                       : advice(ICON_WARNING, COLOUR_AMBER, advice_words);
}

static Sentence about(EntityKind kind, const char *words) {
    return advice(map_marks[kind].icon, map_marks[kind].colour, words);
}

static Sentence ground_sentence(Hint hint, const SharedRules *rules, const HudKeys *keys) {
    bool has_hunters = rules->players_per_hunter > 0;
    switch (hint) {
    case HINT_FENCE:
        return control_or_advice(keys->jump,
                                 has_hunters ? "Jump the fence. The big snowman cannot"
                                             : "Jump the fence. No snowman can follow",
                                 "Give jumping a key in Settings");
    case HINT_ICE:
        return advice(ICON_FLAKE, COLOUR_ICE, "Ice! Turn and stop early, or you slide on");
    case HINT_TUNNEL:
        return advice(ICON_TUNNEL, COLOUR_VIOLET,
                      has_hunters ? "A tunnel takes you far, runner or snowman"
                                  : "A tunnel takes you far, and no snowman follows");
    case HINT_DEEP_SNOW:
        return advice(ICON_FLAKE, COLOUR_SNOW, "Deep snow slows you, but not the snowmen");
    case HINT_SHUT_DOOR:
        return advice(ICON_LEVER, COLOUR_SNOW, "Any lever opens this door");
    case HINT_DOOR:
        return control_or_advice(keys->use, "Pull the lever to swap the red and blue doors",
                                 "Give using things a key in Settings");
    default:
        return (Sentence){0};
    }
}

static Sentence ingredient_sentence(Hint hint, const SharedRules *rules, const HudKeys *keys) {
    switch (hint) {
    case HINT_STILLNESS:
        return about(ENTITY_SNOWMAN, "Standing still draws snowmen");
    case HINT_STALKER:
        return about(ENTITY_STALKER, "A stalker! Get out of his sight");
    case HINT_AMBUSHER:
        return about(ENTITY_AMBUSHER, "An ambusher! Double back");
    case HINT_SLEEPER:
        return controls(keys->creep, "Creep, or the sleeper wakes", NULL, NULL);
    case HINT_HUNTER:
        return about(ENTITY_FOOTPRINT, "Touch a runner to catch them");
    case HINT_SCOOP:
        return controls(keys->creep, "Hold to scoop a snowball", NULL, NULL);
    case HINT_THROW:
        return control_or_advice(keys->throw, "Throw a snowball",
                                 "Give throwing a key in Settings");
    case HINT_GIFT:
        return control_or_advice(keys->gift, "Use your gift", "Give your gift a key in Settings");
    case HINT_JINGLE:
        return about(ENTITY_NOISE, "A big load pays more, but jingles");
    case HINT_BANK:
        return about(ENTITY_BONFIRE, "Follow the arrow to bank your load");
    default:
        return ground_sentence(hint, rules, keys);
    }
}

static Sentence moving_sentence(const SharedRules *rules, const HudKeys *keys) {
    Sentence sentence = controls(keys->move, "Move", keys->look, "Look");
    if (rules->round_ms == 0) {
        sentence.phrases[2] = (Phrase){
            NULL, rules->collecting == COLLECT_CHESTS ? "Open every chest" : "Collect every token",
            collectible_icon(rules), COLOUR_AMBER};
    }
    return sentence;
}

static Sentence collecting_sentence(const Level *level) {
    Icon icon = collectible_icon(&level->rules);
    if (level->rules.round_ms > 0) {
        return advice(icon, COLOUR_AMBER, "Walk into tokens to pick them up");
    }
    if (level->has_way_out) {
        return advice(ICON_DOOR, COLOUR_PINE, "Take them all, and then find the way out");
    }
    return advice(icon, COLOUR_AMBER,
                  level->rules.collecting == COLLECT_CHESTS
                      ? "Walk up to every chest to reach the next maze"
                      : "Collect every token to reach the next maze");
}

Sentence hint_text(Hint hint, const Level *level, const HudKeys *keys) {
    const SharedRules *rules = &level->rules;
    Sentence sentence = {0};
    switch (hint) {
    case HINT_SNOWMAN:
        return advice(ICON_SNOWMAN, COLOUR_SNOW,
                      "A snowman! Don’t sprint: hug a wall and he passes you by");
    case HINT_THAW:
        return advice(ICON_FLAKE, COLOUR_ICE, "Touch a frozen player to thaw them");
    case HINT_MOVE:
        return moving_sentence(rules, keys);
    case HINT_COLLECT:
        return collecting_sentence(level);
    case HINT_BUGGY:
        return controls(keys->use, "Get into or out of the buggy", NULL, NULL);
    case HINT_ARROW:
        return advice(ICON_ARROW, COLOUR_AMBER, "The arrow leads to the nearest one left");
    case HINT_SPRINT:
        return controls(keys->sprint, sprint_words(rules), NULL, NULL);
    case HINT_FLY:
        sentence = controls(keys->fly, "Fly", keys->fly_up, "Up");
        sentence.phrases[2] = (Phrase){.key = keys->fly_down, .words = "Down"};
        return sentence;
    case HINT_MARBLE:
        return advice(ICON_RING, COLOUR_ICE, "Roll a marble into a snowman to stun him");
    case HINT_MAP:
        return controls(keys->map, "Large map", keys->help, "All the controls");
    case HINT_OTHER_PLAYERS:
        sentence = controls(keys->scores, "Scores", keys->chat, "Chat");
        sentence.phrases[2] = (Phrase){.key = keys->mark, .words = "Mark a spot"};
        return sentence;
    default:
        return ingredient_sentence(hint, rules, keys);
    }
}
