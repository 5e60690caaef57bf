#include "client/app/controls/touch_overlay.h"

#include "client/ui/text_layout.h"
#include "client/view/proximity.h"
#include "common/base/memory.h"

#include <assert.h>

// In window units. A thumb needs about 44 across.
static const float edge = 14, large_radius = 31, small_radius = 22, gap = 10;

enum { THUMB_COLUMNS = 3 };

static bool is_in_lobby(const View *view) {
    return view->phase == PHASE_LOBBY && !proximity_uses_buggy(view);
}

static bool has_ballot(const View *view) {
    return view->phase == PHASE_PODIUM && view->evening.option_count > 0 &&
           !proximity_uses_buggy(view);
}

static bool has_snowballs(const View *view) {
    return view->level->rules.snowballs > 0;
}

// With snowballs, the button for scooping creeps too.
static bool is_near_sleeper(const View *view) {
    bool is_near = view->level->lesson == LESSON_SLEEPER;
    for (int i = 0; i < view->entity_count; i++) {
        is_near |= view->entities[i].kind == ENTITY_SLEEPER;
    }
    return is_near && !has_snowballs(view);
}

static bool is_after_run(const View *view) {
    return view_run_is_over(view) && !proximity_uses_buggy(view);
}

static bool has_gift(const View *view) {
    return view->gift != GIFT_NONE;
}

static bool can_pull_lever(const View *view) {
    return view->can_pull_lever;
}

static bool has_cheats(const View *view) {
    return view->level->rules.move.cheats;
}

static bool is_flying(const View *view) {
    return (view->subject.flags & PLAYER_FLYING) != 0;
}

static bool has_other_players(const View *view) {
    return view->standings.player_count > 1;
}

// The large buttons fill the corner under the right thumb, from the bottom. One that comes or goes
// moves those after it, so those that are needed in a hurry are first. The small ones run along the
// bottom of a wide screen, and down the right of a tall one.
static const struct {
    const char *label;
    bool (*applies)(const View *view); // NULL for always.
    Action action;
    bool is_large;
} buttons[] = {
    {"Jump", NULL, ACTION_JUMP, true},
    {"Throw", has_snowballs, ACTION_THROW, true},
    {"Scoop", has_snowballs, ACTION_CREEP, true},
    {"Gift", has_gift, ACTION_GIFT, true},
    {"Fly", has_cheats, ACTION_GOD_MODE, true},
    {"Creep", is_near_sleeper, ACTION_CREEP, true},
    {"Drive", proximity_uses_buggy, ACTION_USE, true},
    {"Pull", can_pull_lever, ACTION_USE, true},
    {"Ready", is_in_lobby, ACTION_USE, true},
    {"Again", is_after_run, ACTION_USE, true},
    {"Vote", has_ballot, ACTION_USE, true},
    {"Down", is_flying, ACTION_FLY_DOWN, true},
    {"Up", is_flying, ACTION_FLY_UP, true},
    {"Mark", has_other_players, ACTION_MARK, true},
    {"Menu", NULL, ACTION_MENU, false},
    {"Chat", NULL, ACTION_CHAT, false},
    {"Map", NULL, ACTION_MAP, false},
    {"Score", NULL, ACTION_SCOREBOARD, false},
    {"Emote", NULL, ACTION_EMOTE, false},
};
static_assert(COUNT_OF(buttons) <= TOUCH_MAX_BUTTONS, "a layout has room for every button");

static bool button_shows(size_t index, const View *view) {
    return buttons[index].applies == NULL || buttons[index].applies(view);
}

const char *touch_overlay_label(Action action, const View *view) {
    const char *label = NULL;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].action == action && (label == NULL || button_shows(i, view))) {
            label = buttons[i].label;
        }
    }
    return label;
}

static TouchPoint screen_size(const Display *display) {
    float ratio = window_pixel_ratio(display->window);
    return (TouchPoint){(float)display->size.width / ratio, (float)display->size.height / ratio};
}

static TouchPoint place_large(TouchPoint screen, int index) {
    float step = 2 * large_radius + gap;
    int row = index / THUMB_COLUMNS;
    return (TouchPoint){screen.x - edge - large_radius - step * (float)(index % THUMB_COLUMNS),
                        screen.y - 2 * edge - large_radius - step * (float)row};
}

static TouchPoint place_small(TouchPoint screen, int index) {
    float along = (2 * small_radius + gap) * (float)index;
    if (screen.x > screen.y) {
        return (TouchPoint){screen.x * 0.28F + along, screen.y - edge / 2 - small_radius};
    }
    return (TouchPoint){screen.x - edge - small_radius, screen.y * 0.3F + along};
}

static TouchLayout lay_out(TouchPoint screen, const View *view) {
    TouchLayout layout = {.in_menu = view == NULL, .stick_right = screen.x * 0.45F};
    int large = 0;
    int small = 0;
    for (size_t i = 0; view != NULL && i < COUNT_OF(buttons); i++) {
        if (button_shows(i, view)) {
            layout.buttons[layout.button_count++] = (TouchButton){
                buttons[i].action, buttons[i].label,
                buttons[i].is_large ? place_large(screen, large++) : place_small(screen, small++),
                buttons[i].is_large ? large_radius : small_radius};
        } else if (buttons[i].action == ACTION_GIFT && view->level->rules.cells_per_gift > 0) {
            large++; // Its place is kept for the next gift.
        }
    }
    return layout;
}

void touch_overlay_update(TouchOverlay *overlay, const Display *display,
                          const InputDevices *devices, const View *view, Intent *intent) {
    overlay->layout = lay_out(screen_size(display), view);
    // A finger that was on the stick when a menu opened must not go on walking.
    touch_update(&overlay->touch, devices, &overlay->layout, view != NULL ? intent : &(Intent){0});
    overlay->held = intent->held;
}

void touch_overlay_point(const TouchOverlay *overlay, const Display *display, UiInput *input) {
    const TouchPointer *pointer = &overlay->touch.pointer;
    float ratio = window_pixel_ratio(display->window);
    input->pointer_x = pointer->is_placed ? pointer->at.x * ratio : -1;
    input->pointer_y = pointer->is_placed ? pointer->at.y * ratio : -1;
    input->pointer_pressed = pointer->pressed;
    input->pointer_down = pointer->down;
    input->dragged = pointer->scrolled * ratio;
}

// `scale` is the number of points in a window unit.
static void draw_circle(Canvas *canvas, float scale, const TouchButton *button, bool is_lit) {
    Vec2 centre = {button->centre.x * scale, button->centre.y * scale};
    float radius = button->radius * scale;
    Rect box = rect_around(centre, 2 * radius, 2 * radius);
    canvas_disc(canvas, centre, radius, colour_fade(is_lit ? COLOUR_AMBER : COLOUR_NIGHT, 0.5F));
    canvas_outline(canvas, box, radius, 1.5F, colour_fade(COLOUR_SNOW, 0.5F));
    TextStyle style = {(button->radius > small_radius ? 15.0F : 12.0F) * scale, COLOUR_SNOW,
                       ALIGN_CENTRE, .bold = true};
    text_draw(canvas, box, style, button->label);
}

// Until a finger takes it, the stick rests in the corner, to show where it is.
static void draw_stick(const TouchOverlay *overlay, Canvas *canvas, float scale, float height) {
    const Finger *finger = touch_find(&overlay->touch, FINGER_STICK);
    TouchPoint rest = {2 * edge + TOUCH_STICK_REACH, height - 3 * edge - TOUCH_STICK_REACH};
    TouchButton ring = {
        .label = "", .centre = finger != NULL ? finger->start : rest, .radius = TOUCH_STICK_REACH};
    TouchButton knob = {
        .label = "", .centre = finger != NULL ? finger->at : rest, .radius = small_radius};
    draw_circle(canvas, scale, &ring, false);
    draw_circle(canvas, scale, &knob, action_in(overlay->held, ACTION_SPRINT));
}

void touch_overlay_draw(const TouchOverlay *overlay, const Display *display) {
    if (overlay->layout.in_menu) {
        return;
    }
    Canvas *canvas = ui_canvas(display->ui);
    float scale = window_pixel_ratio(display->window) / canvas_scale(canvas);
    draw_stick(overlay, canvas, scale, screen_size(display).y);
    for (int i = 0; i < overlay->layout.button_count; i++) {
        const TouchButton *button = &overlay->layout.buttons[i];
        draw_circle(canvas, scale, button, action_in(overlay->held, button->action));
    }
}
