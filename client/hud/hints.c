#include "client/hud/hints.h"

#include "client/hud/hud_state.h"
#include "client/ui/text_layout.h"
#include "client/view/proximity.h"
#include "common/maze/ground.h"
#include "common/motion/dimensions.h"
#include "common/motion/walls.h"

#define READING_SECONDS 6.0F
#define LEAST_SECONDS 3.0F
#define NEAR_UNITS 9.0F
#define FONT_SIZE 17.0F
#define KEY_SIZE 14.0F
#define ROW_HEIGHT 44.0F
#define FADE_SECONDS 0.25F

enum { MAX_PHRASES = 3 };

static const Hint lesson_hints[LESSON_COUNT] = {
    [LESSON_NONE] = HINT_NONE,
    [LESSON_DRIFTER] = HINT_SNOWMAN,
    [LESSON_FENCE] = HINT_FENCE,
    [LESSON_STALKER] = HINT_STALKER,
    [LESSON_ICE] = HINT_ICE,
    [LESSON_SLEEPER] = HINT_SLEEPER,
    [LESSON_TUNNEL] = HINT_TUNNEL,
    [LESSON_AMBUSHER] = HINT_AMBUSHER,
    [LESSON_DEEP_SNOW] = HINT_DEEP_SNOW,
    [LESSON_DOOR] = HINT_DOOR,
};

void hints_begin_level(Hints *hints, const Level *level) {
    hints->current = HINT_NONE;
    hints->lesson_left = 0;
    if (level->lesson != LESSON_NONE) {
        hints->lesson_left = READING_SECONDS;
        hints->shown[lesson_hints[level->lesson]] = READING_SECONDS;
    }
}

// The entity must have all of `flags`.
static bool is_near(const View *view, EntityKind kind, uint16_t flags, float reach) {
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (it->kind == kind && (it->flags & flags) == flags &&
            view_distance_to(view, it->position) < reach) {
            return true;
        }
    }
    return false;
}

// Whether an entity of that kind, with all of `flags`, is near and not behind a wall.
static bool is_in_sight(const View *view, EntityKind kind, uint16_t flags) {
    Point eye = point_under(view->subject.position);
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (it->kind == kind && (it->flags & flags) == flags &&
            view_distance_to(view, it->position) < 3 * NEAR_UNITS &&
            walls_allow_sight(&view->level->maze, eye, point_under(it->position))) {
            return true;
        }
    }
    return false;
}

// Sets the hints for the grounds in the player's cell and on its sides, and for the floors beyond.
static void note_grounds(const View *view, bool matters[HINT_NONE]) {
    const Maze *maze = &view->level->maze;
    Cell cell = cell_of(point_under(view->subject.position));
    if (!maze_contains(maze, cell) || maze->ground == NULL) {
        return;
    }
    bool runs = view->side == SIDE_RUNNER;
    matters[HINT_TUNNEL] = ground_at(maze, cell).fitting == FITTING_TUNNEL;
    for (Direction side = NORTH; side <= WEST; side++) {
        Barrier barrier = ground_barrier(maze, cell, side);
        Ground near =
            ground_at(maze, maze_is_open(maze, cell, side) ? cell_step(cell, side) : cell);
        matters[HINT_FENCE] |= view->side != SIDE_HUNTER && barrier == BARRIER_FENCE;
        matters[HINT_SHUT_DOOR] |= barrier_is_shut_door(barrier, maze->doors_swapped);
        matters[HINT_ICE] |= runs && near.floor == FLOOR_ICE;
        matters[HINT_DEEP_SNOW] |= runs && near.floor == FLOOR_DEEP_SNOW;
    }
}

static Hint most_pressing(const Hints *hints, const View *view, float danger, bool guided) {
    bool in_maze = !map_is_ashore(view->subject.position);
    bool in_play = player_state_is_in_play(view_player_state(view));
    bool runs = view->side == SIDE_RUNNER;
    bool at_risk = in_play && runs;
    bool matters[HINT_NONE] = {
        [HINT_STILLNESS] = at_risk && view->draws_snowmen && hints->walked >= 1,
        [HINT_STALKER] = at_risk && is_in_sight(view, ENTITY_STALKER, 0),
        [HINT_AMBUSHER] = at_risk && is_in_sight(view, ENTITY_AMBUSHER, 0),
        [HINT_SLEEPER] = at_risk && is_in_sight(view, ENTITY_SLEEPER, SNOWMAN_ASLEEP),
        [HINT_SNOWMAN] = danger > 0.1F && is_near(view, ENTITY_SNOWMAN, 0, 3 * NEAR_UNITS),
        [HINT_HUNTER] = !runs,
        [HINT_DOOR] = view->can_pull_lever,
        [HINT_SCOOP] = runs && view->level->rules.snowballs > 0 && view->snowballs == 0,
        [HINT_THROW] = runs && view->snowballs > 0 && is_in_sight(view, ENTITY_PLAYER, 0),
        [HINT_GIFT] = view->gift != GIFT_NONE,
        [HINT_JINGLE] = view->subject.load >= JINGLING_LOAD,
        [HINT_BANK] = view->subject.load > 0,
        [HINT_THAW] = at_risk && is_near(view, ENTITY_PLAYER, PLAYER_FROZEN, 3 * NEAR_UNITS),
        [HINT_MOVE] = hints->walked < 1,
        [HINT_COLLECT] = in_maze && runs && !view_way_out_is_open(view),
        [HINT_BUGGY] = proximity_uses_buggy(view),
        [HINT_ARROW] = guided,
        [HINT_SPRINT] = runs && (in_maze || view->level->rules.catching == CAUGHT_NEVER),
        [HINT_FLY] = view->level->rules.move.cheats,
        [HINT_MARBLE] = in_play && is_near(view, ENTITY_MARBLE, 0, NEAR_UNITS) &&
                        view->level->rules.catching != CAUGHT_NEVER,
        [HINT_MAP] = in_maze,
        [HINT_OTHER_PLAYERS] = view->standings.player_count > 1,
    };
    note_grounds(view, matters);
    for (int hint = 0; hint < HINT_NONE; hint++) {
        // These stay until the player has moved, has left the lever, or has got into the buggy.
        bool lasts = hint == HINT_MOVE || hint == HINT_DOOR ||
                     (hint == HINT_BUGGY && view->stance != STANCE_DRIVING);
        if (matters[hint] && (hints->shown[hint] < READING_SECONDS || lasts)) {
            return (Hint)hint;
        }
    }
    return HINT_NONE;
}

void hints_update(Hints *hints, const View *view, float danger, bool guided, float seconds) {
    bool is_free = view->phase == PHASE_PLAYING && !view->paused &&
                   (view->status == STATUS_PLAYING || view->status == STATUS_ASHORE);
    // The lesson stays for as long as the level waits for the first step.
    bool has_set_out = view->played_ms > 0 || view->par_ms == 0;
    hints->lesson_left -= has_set_out && !view->paused ? seconds : 0;
    hints->walked += view->subject.speed > 1 ? seconds : 0;
    Hint wanted = is_free ? most_pressing(hints, view, danger, guided) : HINT_NONE;
    // A hint stays long enough to be read, unless an urgent one is waiting.
    bool may_change = hints->age == 0 || hints->age >= LEAST_SECONDS || !is_free ||
                      hints->current == HINT_NONE || hints->current == HINT_BUGGY ||
                      (hints->current == HINT_GIFT && view->gift == GIFT_NONE) ||
                      (wanted <= HINT_SNOWMAN && hints->current > HINT_SNOWMAN) ||
                      wanted == HINT_BUGGY || wanted == HINT_DOOR;
    if (wanted != hints->current && may_change) {
        hints->current = wanted;
        hints->age = 0;
    }
    hints->age += seconds;
    if (hints->current != HINT_NONE) {
        hints->shown[hints->current] += seconds;
    }
}

// One part of a hint: a key or an icon, followed by a few words.
typedef struct {
    const char *key;
    const char *words;
    Icon icon;
    Colour colour; // The icon's. A phrase with no key and no colour is left out.
} Phrase;

typedef struct {
    Phrase phrases[MAX_PHRASES];
} Sentence;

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

static Sentence sentence_of(Hint hint, const Level *level, const HudKeys *keys) {
    const SharedRules *rules = &level->rules;
    bool chests = rules->collecting == COLLECT_CHESTS;
    Icon prize = chests ? ICON_CHEST : ICON_TOKEN;
    Sentence sentence = {0};
    switch (hint) {
    case HINT_SNOWMAN:
        return advice(ICON_SNOWMAN, COLOUR_SNOW,
                      "A snowman! Don’t sprint: hug a wall and he passes you by");
    case HINT_THAW:
        return advice(ICON_FLAKE, COLOUR_ICE, "Touch a frozen player to thaw them");
    case HINT_MOVE:
        sentence = controls(keys->move, "Move", keys->look, "Look");
        if (rules->round_ms == 0) {
            sentence.phrases[2] = (Phrase){
                NULL, chests ? "Open every chest" : "Collect every token", prize, COLOUR_AMBER};
        }
        return sentence;
    case HINT_COLLECT:
        if (rules->round_ms > 0) {
            return advice(prize, COLOUR_AMBER, "Walk into tokens to pick them up");
        }
        if (level->has_way_out) {
            return advice(ICON_DOOR, COLOUR_PINE, "Take them all, and then find the way out");
        }
        return advice(prize, COLOUR_AMBER,
                      chests ? "Walk up to every chest to reach the next maze"
                             : "Collect every token to reach the next maze");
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

// The width includes the space after the phrase.
static float phrase_width(const Canvas *canvas, const Phrase *phrase) {
    if (phrase->key == NULL && phrase->colour == 0) {
        return 0;
    }
    float lead = phrase->key != NULL ? keycap_width(canvas, KEY_SIZE, phrase->key) + 8 : 22 * 1.4F;
    return lead + text_width(canvas, (TextStyle){.size = FONT_SIZE}, phrase->words) + 20;
}

// Returns the height that it took from the bottom of the screen.
static float draw_sentence(Canvas *canvas, Rect screen, Sentence sentence, float opacity) {
    float width = 0;
    for (int i = 0; i < MAX_PHRASES; i++) {
        width += phrase_width(canvas, &sentence.phrases[i]);
    }
    if (width == 0) {
        return 0;
    }
    Rect row = rect_around((Vec2){screen.width / 2, screen.height - HUD_MARGIN - ROW_HEIGHT / 2},
                           width + 12, ROW_HEIGHT);
    plate_draw(canvas, row, opacity);
    rect_cut_left(&row, 16);
    for (const Phrase *phrase = sentence.phrases; phrase < sentence.phrases + MAX_PHRASES;
         phrase++) {
        Rect box = rect_cut_left(&row, phrase_width(canvas, phrase));
        if (phrase->key != NULL) {
            rect_cut_left(&box, keycap_draw(canvas, box, KEY_SIZE, phrase->key, opacity) + 8);
        } else if (phrase->colour != 0) {
            lead_with_icon(canvas, &box, phrase->icon, 22, colour_fade(phrase->colour, opacity));
        } else {
            continue;
        }
        TextStyle style = {.size = FONT_SIZE, .colour = colour_fade(COLOUR_SNOW, opacity)};
        text_draw(canvas, box, style, phrase->words);
    }
    return ROW_HEIGHT + 6;
}

void hints_draw(const Hints *hints, Canvas *canvas, Rect screen, const View *view,
                const HudOptions *options) {
    const Level *level = view->level;
    if (options->hints || hints->current == HINT_BUGGY || hints->current == HINT_DOOR) {
        screen.height -=
            draw_sentence(canvas, screen, sentence_of(hints->current, level, &options->keys),
                          share_of(hints->age, FADE_SECONDS));
    }
    if (hints->lesson_left > 0 && view->phase == PHASE_PLAYING && view->status == STATUS_PLAYING) {
        draw_sentence(canvas, screen,
                      sentence_of(lesson_hints[level->lesson], level, &options->keys),
                      share_of(hints->lesson_left, FADE_SECONDS));
    }
}
