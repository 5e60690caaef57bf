#include "client/view/menu_backdrop.h"

#include "common/base/memory.h"
#include "common/maze/generate.h"
#include "common/motion/shore.h"

#include <math.h>
#include <stdlib.h>

enum { MAZE_SIDE = 8, SCENERY_SEED = 7 };

// The chase goes round an ellipse on the open sand.
static const float track_centre[2] = {-30, 12};
static const float track_radii[2] = {11, 7};
static const float track_rate = 0.62F; // Radians a second.

static const struct {
    uint32_t colour;
    float lead; // Radians ahead of the snowman.
} runners[] = {{0xE8503A, 0.75F}, {0x3AA0E8, 1.25F}, {0xF2C230, 1.6F}};

struct MenuBackdrop {
    Level level;
    View view;
    Emote emote; // The one that was last shown.
    double emoted_at;
};

MenuBackdrop *menu_backdrop_create(void) {
    MenuBackdrop *backdrop = memory_allocate(1, sizeof *backdrop);
    Random random = {SCENERY_SEED};
    backdrop->level = (Level){
        .serial = UINT16_MAX, // Servers count from the other end.
        .number = 1,
        .scenery_seed = SCENERY_SEED,
        .rules.mode = MODE_SANDBOX,
        .maze = maze_generate(MAZE_LOOPS, MAZE_SIDE, MAZE_SIDE, &random),
    };
    backdrop->level.maze.has_gate = true;
    backdrop->view.level = &backdrop->level;
    backdrop->view.status = STATUS_ASHORE;
    return backdrop;
}

void menu_backdrop_destroy(MenuBackdrop *backdrop) {
    if (backdrop != NULL) {
        maze_destroy(&backdrop->level.maze);
        free(backdrop);
    }
}

static ViewEntity *view_add(View *view, EntityKind kind, Point place) {
    ViewEntity *entity = &view->entities[view->entity_count++];
    *entity = (ViewEntity){
        .id = (EntityId)(view->entity_count + (kind == ENTITY_PLAYER ? 0 : MAX_PLAYERS)),
        .kind = kind,
        .position = {fixed_to_units(place.x), 0, fixed_to_units(place.z)},
    };
    return entity;
}

static ViewEntity *view_add_on_track(View *view, EntityKind kind, float lead) {
    double turn = view->time * (double)track_rate + (double)lead;
    float along[2] = {(float)cos(turn), (float)sin(turn)};
    float east = -track_radii[0] * along[1];
    float south = track_radii[1] * along[0];
    ViewEntity *entity = view_add(view, kind, (Point){0});
    entity->position[0] = track_centre[0] + track_radii[0] * along[0];
    entity->position[2] = track_centre[1] + track_radii[1] * along[1];
    entity->yaw = atan2f(east, -south);
    entity->speed = hypotf(east, south) * track_rate;
    return entity;
}

static void view_populate(View *view) {
    view->entity_count = view->event_count = 0;
    for (size_t i = 0; i < COUNT_OF(runners); i++) {
        view_add_on_track(view, ENTITY_PLAYER, runners[i].lead)->profile.colour = runners[i].colour;
    }
    view_add_on_track(view, ENTITY_SNOWMAN, 0);
    for (int i = 0; i < SHORE_BALLS; i++) {
        view_add(view, ENTITY_BEACH_BALL, shore_ball(i));
    }
    Spot parking = shore_parking();
    view_add(view, ENTITY_BUGGY, parking.position)->yaw = angle_to_radians(parking.yaw);
}

const View *menu_backdrop_advance(MenuBackdrop *backdrop, float seconds, Camera *camera) {
    View *view = &backdrop->view;
    view->time += (double)seconds;
    view_populate(view);

    // Between the sunset and the peaks, with the chase above the title screen's cards.
    float sway = (float)sin(view->time * 0.11);
    *camera = (Camera){.position = {-11 + sway, 3.4F, 27 + 1.5F * sway}, .vertical_fov = 0.9F};
    camera_aim(camera, (const float[3]){-56, -2.2F, 0});
    view->subject =
        (ViewEntity){.position = {camera->position[0], 0, camera->position[2]}, .yaw = camera->yaw};
    return view;
}

const View *menu_backdrop_portray(MenuBackdrop *backdrop, float seconds, const Profile *profile,
                                  bool is_wide, Camera *camera) {
    View *view = &backdrop->view;
    view->time += (double)seconds;
    view_populate(view);
    ViewEntity *avatar = view_add(view, ENTITY_PLAYER, (Point){-15 * FIXED_ONE, 23 * FIXED_ONE});
    avatar->profile = *profile;
    avatar->yaw = angle_to_radians(QUARTER_TURN) + 0.35F * (float)sin(view->time * 0.6);
    if (profile->emote != backdrop->emote ||
        view->time > backdrop->emoted_at + 2 * (double)EMOTE_SECONDS) {
        backdrop->emote = profile->emote;
        backdrop->emoted_at = view->time;
        view->events[view->event_count++] =
            (ViewEvent){.kind = EVENT_EMOTE, .actor = avatar->id, .actor_profile = *profile};
    }
    *camera = (Camera){.position = {is_wide ? -8.5F : -4, 2.4F, 23}, .vertical_fov = 0.9F};
    camera_aim(camera, (const float[3]){-15, is_wide ? 2 : -0.2F, is_wide ? 24.9F : 23});
    // The viewer's lantern lights the avatar's face.
    view->subject =
        (ViewEntity){.id = MAX_PLAYERS, .position = {-10.5F, 0, 23}, .yaw = camera->yaw};
    return view;
}
