#include "client/render/actors/beacons.h"

#include "client/render/actors/avatar.h"

#define COLUMN_HEIGHT 20.0F

enum { COLUMN_BEADS = 32 };

// A player's new mark takes the place of their last, or else of the one nearest its end.
static Beacon *place_for(Beacons *beacons, PlayerId owner) {
    Beacon *oldest = beacons->items;
    for (Beacon *beacon = beacons->items; beacon < beacons->items + MAX_BEACONS; beacon++) {
        if (beacon->owner == owner) {
            return beacon;
        }
        oldest = beacon->left < oldest->left ? beacon : oldest;
    }
    return oldest;
}

static void add_column(Stage *stage, const Beacon *beacon, float strength) {
    vec3s colour = colour_shown(beacon->colour);
    float distance = glms_vec3_distance(beacon->position, stage->moment.eye);
    for (int bead = 0; bead < COLUMN_BEADS; bead++) {
        float share = ((float)bead + fmodf(3 * beacon->left, 1)) / COLUMN_BEADS;
        vec3s position = raised(beacon->position, 3.4F + COLUMN_HEIGHT * strength * share);
        scene_add_sprite(stage->scene, &(Sprite){.position = {position.x, position.y, position.z},
                                                 .radius = 0.07F + 0.006F * distance,
                                                 .colour = {colour.x, colour.y, colour.z},
                                                 .opacity = strength * (1 - share * share),
                                                 .shape = SPRITE_DISC});
    }
}

static void add_beacon(Stage *stage, const Beacon *beacon) {
    float strength = glm_smoothstep(0, 0.3F, fminf(beacon->left, MARK_SECONDS - beacon->left));
    vec3s tip = raised(beacon->position, 1.2F + 0.45F * fabsf(sinf(4 * beacon->left)));
    float room = glm_smoothstep(1, 3.5F, glms_vec3_distance(raised(tip, 1), stage->moment.eye));
    Pose pose = pose_at(tip, 2 * beacon->left);
    pose.place = glms_scale_uni(pose.place, strength * room);
    pose.tint = colour_linear(beacon->colour, 1);
    pose.joints[0].glow = 0.7F;
    stage_add_figure(stage, FIGURE_MARKER, &pose, tip, 1.7F);
    stage_add_light(stage, tip, glms_vec3_scale(pose.tint, 3 * strength), 6, 0);
    add_column(stage, beacon, strength);
}

void beacons_submit(Beacons *beacons, Stage *stage, const View *view) {
    for (const ViewEvent *event = view->events; event < view->events + view->event_count; event++) {
        if (event->kind == EVENT_MARK) {
            *place_for(beacons, event->actor) =
                (Beacon){event->actor, avatar_colour(&event->actor_profile),
                         vector_of(event->position), MARK_SECONDS};
        }
    }
    for (Beacon *beacon = beacons->items; beacon < beacons->items + MAX_BEACONS; beacon++) {
        beacon->left -= stage->moment.step;
        if (beacon->left > 0) {
            add_beacon(stage, beacon);
        }
    }
}
