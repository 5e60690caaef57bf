#include "client/render/actors/gestures.h"

#include "client/render/actors/avatar.h"
#include "client/render/actors/snowman.h"
#include "common/motion/dimensions.h"
#include "common/motion/props.h"

static const float gesture_seconds[GESTURE_COUNT] = {
    [GESTURE_NONE] = 1,
    [GESTURE_THROW] = 0.38F,
    [GESTURE_FLINCH] = 0.5F,
    [GESTURE_TOSS] = 0.9F,
    [GESTURE_RAISE] = 0.9F,
    [GESTURE_WAVE] = EMOTE_SECONDS,
    [GESTURE_CHEER] = EMOTE_SECONDS,
    [GESTURE_DANCE] = EMOTE_SECONDS,
    [GESTURE_BOW] = EMOTE_SECONDS,
};

static const Gesture emote_gestures[EMOTE_COUNT] = {
    [EMOTE_WAVE] = GESTURE_WAVE,
    [EMOTE_CHEER] = GESTURE_CHEER,
    [EMOTE_DANCE] = GESTURE_DANCE,
    [EMOTE_BOW] = GESTURE_BOW,
};

static const struct {
    Gesture actor, other;
} event_gestures[EVENT_KIND_COUNT] = {
    [EVENT_CAUGHT] = {.other = GESTURE_RAISE},
    [EVENT_THROW] = {.actor = GESTURE_THROW},
    [EVENT_HIT] = {.other = GESTURE_FLINCH},
    [EVENT_SPILL] = {.actor = GESTURE_FLINCH},
    [EVENT_BANK] = {GESTURE_TOSS, GESTURE_TOSS},
    [EVENT_GIFT_TAKEN] = {.actor = GESTURE_RAISE},
    [EVENT_GIFT_USED] = {.actor = GESTURE_RAISE},
    [EVENT_COMET_TAKEN] = {.actor = GESTURE_RAISE},
    [EVENT_COMET_BANKED] = {GESTURE_TOSS, GESTURE_TOSS},
};

static Gesture gesture_for(const ViewEvent *event, EntityId id) {
    if (event->actor == id) {
        return event->kind == EVENT_EMOTE ? emote_gestures[event->actor_profile.emote]
                                          : event_gestures[event->kind].actor;
    }
    return event->other == id ? event_gestures[event->kind].other : GESTURE_NONE;
}

static bool stands_on_podium(const ViewEntity *entity, const View *view) {
    return view->phase == PHASE_PODIUM && entity->kind == ENTITY_PLAYER && entity->speed < 1 &&
           props_floor(point_under(entity->position), PLAYER_RADIUS) > 0;
}

void gesture_follow(Animator *animator, const ViewEntity *entity, const View *view,
                    const AnimationFrame *frame) {
    animator->gesture_age += frame->step;
    if (animator->gesture_age >= gesture_seconds[animator->gesture]) {
        animator->gesture =
            stands_on_podium(entity, view) ? emote_gestures[entity->profile.emote] : GESTURE_NONE;
        animator->gesture_age = 0;
    }
    for (const ViewEvent *event = view->events; event < view->events + view->event_count; event++) {
        Gesture gesture = gesture_for(event, animator->id);
        if (gesture != GESTURE_NONE) {
            animator->gesture = gesture;
            animator->gesture_age = 0;
        }
    }
}

float gesture_progress(const Animator *animator) {
    return animator->gesture_age / gesture_seconds[animator->gesture];
}

float gesture_weight(const Animator *animator, Gesture gesture) {
    if (animator->gesture != gesture) {
        return 0;
    }
    float ramp = fminf(gesture_seconds[gesture] / 6, 0.2F);
    return glm_smoothstep(0, ramp, animator->gesture_age) *
           glm_smoothstep(0, 2 * ramp, gesture_seconds[gesture] - animator->gesture_age);
}

// What a gesture does to either kind of body. Angles are radians.
typedef struct {
    float lean, sway, twist, hop;
    float left_forward, left_out; // The arm that throws.
    float right_forward, right_out;
} Attitude;

static Attitude attitude_of(const Animator *animator) {
    float time = animator->gesture_age;
    float swing = glm_smoothstep(0.1F, 0.55F, gesture_progress(animator));
    float beat = sinf(9.5F * time);
    switch (animator->gesture) {
    case GESTURE_THROW:
        return (Attitude){0.3F * swing, .twist = 0.5F - swing, .left_forward = 3.6F - 2.6F * swing};
    case GESTURE_FLINCH:
        return (Attitude){-0.45F, .hop = 0.15F, 1.9F, 0.7F, 1.9F, 0.7F};
    case GESTURE_TOSS:
        return (Attitude){.hop = 0.35F * swing, 2.7F * swing, 0.2F, 2.7F * swing, 0.2F};
    case GESTURE_RAISE:
        return (Attitude){-0.12F, .hop = 0.1F, 0.2F, 2.3F, 0.2F, 2.3F};
    case GESTURE_WAVE:
        return (Attitude){.sway = 0.08F, .left_forward = 0.3F, 2.2F + 0.45F * beat, 1.2F, 0.1F};
    case GESTURE_CHEER:
        return (Attitude){-0.1F, .hop = 0.6F * fabsf(sinf(6 * time)),
                          0.2F,  2.2F + 0.2F * beat,
                          0.2F,  2.2F + 0.2F * beat};
    case GESTURE_DANCE:
        return (Attitude){
            0.05F, 0.2F * beat, 0.7F * sinf(4.75F * time), 0.14F * fabsf(beat), 0.5F, 1.3F + beat,
            0.5F,  1.3F - beat};
    case GESTURE_BOW:
        return (Attitude){0.95F * swing, .left_forward = -0.5F, 0.9F, 1.6F, -0.4F};
    default:
        return (Attitude){0};
    }
}

static void turn_toward(Joint *joint, vec3s turn, float weight) {
    joint->turn = glms_vec3_lerp(joint->turn, turn, weight);
}

static void show_condition(Joint *joints, const ViewEntity *player, float time) {
    Joint *body = &joints[AVATAR_BODY];
    if (player->flags & (PLAYER_STAGGERED | PLAYER_SLIDING)) {
        body->turn.x = -0.25F + 0.1F * sinf(11 * time);
        body->turn.z = 0.18F * cosf(11 * time);
        joints[AVATAR_ARM_LEFT].turn = vector(0.7F * sinf(17 * time), 0, 1.5F);
        joints[AVATAR_ARM_RIGHT].turn = vector(0.7F * cosf(17 * time), 0, -1.5F);
        joints[AVATAR_SMILE].hidden = true;
        joints[AVATAR_GASP].hidden = false;
    } else if (player->flags & PLAYER_SCOOPING) {
        body->turn.x += 0.25F;
        joints[AVATAR_ARM_LEFT].turn = vector(-1.1F + 0.5F * sinf(12 * time), 0, 0);
    } else if (player->flags & PLAYER_TORCH) {
        joints[AVATAR_ARM_LEFT].turn = vector(-1.9F, 0, 0.3F);
    }
}

void gestures_move_avatar(Pose *pose, const Animator *animator, const ViewEntity *player,
                          const AnimationFrame *frame) {
    if (player->flags & PLAYER_FROZEN) {
        return;
    }
    Joint *joints = pose->joints;
    show_condition(joints, player, frame->time);
    Attitude to = attitude_of(animator);
    float weight =
        animator->gesture != GESTURE_NONE ? gesture_weight(animator, animator->gesture) : 0;
    Joint *body = &joints[AVATAR_BODY];
    body->turn = vector_along(body->turn, vector(to.lean, to.twist, to.sway), weight);
    body->shift.y += weight * to.hop;
    joints[AVATAR_LEG_LEFT].turn.x -= weight * to.lean;
    joints[AVATAR_LEG_RIGHT].turn.x -= weight * to.lean;
    turn_toward(&joints[AVATAR_ARM_LEFT], vector(-to.left_forward, 0, to.left_out), weight);
    if (animator->gesture != GESTURE_THROW) {
        turn_toward(&joints[AVATAR_ARM_RIGHT], vector(-to.right_forward, 0, -to.right_out), weight);
    }
}

// His arms stick out sideways at rest, where an avatar's hang down.
void gestures_move_snowman(Pose *pose, const Animator *animator) {
    if (animator->gesture == GESTURE_NONE) {
        return;
    }
    Attitude to = attitude_of(animator);
    float weight = gesture_weight(animator, animator->gesture);
    Joint *joints = pose->joints;
    Joint *torso = &joints[SNOWMAN_TORSO];
    torso->turn = vector_along(torso->turn, vector(to.lean / 2, to.twist, to.sway), weight);
    joints[SNOWMAN_BODY].shift.y += weight * to.hop;
    turn_toward(&joints[SNOWMAN_ARM_LEFT], vector(0, -to.left_forward / 2, to.left_out - 1),
                weight);
    turn_toward(&joints[SNOWMAN_ARM_RIGHT], vector(0, to.right_forward / 2, 1 - to.right_out),
                weight);
}
