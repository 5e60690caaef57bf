#include "client/render/actors/snowman.h"

#include "client/render/actors/avatar.h"
#include "client/render/actors/gestures.h"
#include "common/base/memory.h"

// He is drawn at least this far from the camera, as far as a wall-hugging player is from him.
#define CLEARANCE 1.4F
#define HEIGHT 3.8F
#define SMALL_HUNTER_SIZE 0.66F

const ModelDef snowman_model = {
    "snowman.glb",
    "snowman_far.glb",
    {{
        [SNOWMAN_BODY] = {.name = "body"},
        [SNOWMAN_TORSO] = {"torso", SNOWMAN_BODY},
        [SNOWMAN_SCARF] = {"scarf", SNOWMAN_TORSO},
        [SNOWMAN_ARM_LEFT] = {"arm_left", SNOWMAN_TORSO},
        [SNOWMAN_ARM_RIGHT] = {"arm_right", SNOWMAN_TORSO},
        [SNOWMAN_HEAD] = {"head", SNOWMAN_TORSO},
        [SNOWMAN_HAT] = {"hat", SNOWMAN_HEAD},
        [SNOWMAN_NOSE] = {"nose", SNOWMAN_HEAD},
        [SNOWMAN_FACE_CALM] = {"face_calm", SNOWMAN_HEAD},
        [SNOWMAN_PUPILS] = {"pupils", SNOWMAN_HEAD},
        [SNOWMAN_LEER] = {"leer", SNOWMAN_HEAD},
        [SNOWMAN_FACE_ANGRY] = {"face_angry", SNOWMAN_HEAD},
        [SNOWMAN_JAW] = {"jaw", SNOWMAN_HEAD},
        [SNOWMAN_FACE_STUNNED] = {"face_stunned", SNOWMAN_HEAD},
        [SNOWMAN_STARS] = {"stars", SNOWMAN_TORSO},
        [SNOWMAN_FACE_ASLEEP] = {"face_asleep", SNOWMAN_HEAD},
    }},
};

static Mood mood_of(const ViewEntity *entity) {
    static const struct {
        uint16_t flag;
        Mood mood;
    } by_priority[] = {
        {SNOWMAN_STUNNED, MOOD_STUNNED},   {SNOWMAN_ASLEEP, MOOD_ASLEEP},
        {SNOWMAN_FLEEING, MOOD_FLEEING},   {SNOWMAN_ANGRY, MOOD_ANGRY},
        {SNOWMAN_STALKING, MOOD_STALKING}, {SNOWMAN_AMBUSHING, MOOD_AMBUSHING},
    };
    if (entity->kind == ENTITY_PLAYER) {
        Mood awake = entity->speed > 1 ? MOOD_ANGRY : MOOD_CALM;
        return entity->flags & (PLAYER_STAGGERED | PLAYER_FROZEN) ? MOOD_STUNNED : awake;
    }
    for (size_t i = 0; i < COUNT_OF(by_priority); i++) {
        if (entity->flags & by_priority[i].flag) {
            return by_priority[i].mood;
        }
    }
    return MOOD_CALM;
}

// He passes through frozen or shielded players. He is drawn pushed aside, so he seems to brush by.
static vec3s clear_of_eye(vec3s position, vec3s eye) {
    vec3s away = {{position.x - eye.x, 0, position.z - eye.z}};
    float lack = CLEARANCE - glms_vec3_norm(away);
    lack *= 1 - glm_smoothstep(HEIGHT, HEIGHT + 1, eye.y);
    return glms_vec3_add(position, glms_vec3_scale(glms_vec3_normalize(away), fmaxf(lack, 0)));
}

// `room` is 0 with the camera at his nose, and 1 where he can lean and reach without touching it.
static void move_body(Joint *joints, const Animator *animator, float time, float room) {
    float angry = animator->states[MOOD_ANGRY];
    float stunned = animator->states[MOOD_STUNNED];
    float sway = sinf(animator->phase) * (1 - stunned);
    float bounce = cosf(2 * animator->phase) * (1 - stunned);
    joints[SNOWMAN_BODY].turn.x = room * (0.02F + 0.1F * angry) + 0.05F * stunned * cosf(5 * time);
    joints[SNOWMAN_BODY].turn.z = room * 0.05F * sway + 0.05F * stunned * sinf(5 * time);
    joints[SNOWMAN_BODY].swell.y = 0.018F * bounce - 0.07F * stunned;
    joints[SNOWMAN_TORSO].turn.x = room * 0.2F * angry - 0.14F * stunned;
    joints[SNOWMAN_TORSO].turn.y = 0.14F * sway;
    joints[SNOWMAN_TORSO].turn.z = -room * 0.07F * sinf(animator->phase - 0.9F);
    joints[SNOWMAN_SCARF].turn.z = 0.15F * sinf(animator->phase - 1.5F) + 0.55F * angry;
    joints[SNOWMAN_SCARF].turn.x = -(0.05F + 0.12F * angry) * (1 + sinf(13 * time));
}

static void move_arms(Joint *joints, const Animator *animator, float time, float room) {
    float calm = animator->states[MOOD_CALM];
    float angry = animator->states[MOOD_ANGRY];
    float stunned = animator->states[MOOD_STUNNED];
    for (int arm = SNOWMAN_ARM_LEFT; arm <= SNOWMAN_ARM_RIGHT; arm++) {
        float side = arm == SNOWMAN_ARM_LEFT ? 1 : -1;
        float waddle = side * 0.3F * sinf(animator->phase + 0.6F) + glm_lerp(-0.75F, -0.15F, room);
        float clawing = 0.95F + 0.2F * sinf(11 * time + side);
        joints[arm].turn.z = side * (calm * waddle + angry * clawing - stunned * 0.95F);
        joints[arm].turn.y = -side * (0.2F * calm + 0.45F * angry);
        joints[arm].turn.x = 0.2F * angry * room;
        joints[arm].swell = glms_vec3_broadcast(0.5F * angry);
    }
}

// The stalker leans in and reaches, the ambusher crouches and rubs his hands, the sleeper slumps
// and breathes, and whoever flees leans back with his arms in the air.
static void show_intent(Joint *joints, const Animator *animator, float time, float room) {
    float stalking = animator->states[MOOD_STALKING];
    float ambushing = animator->states[MOOD_AMBUSHING];
    float asleep = animator->states[MOOD_ASLEEP];
    float fleeing = animator->states[MOOD_FLEEING];
    float breath = sinf(1.6F * time);
    joints[SNOWMAN_BODY].turn.x += room * 0.14F * stalking - 0.12F * fleeing;
    joints[SNOWMAN_BODY].swell.y += asleep * 0.025F * breath - 0.1F * ambushing;
    joints[SNOWMAN_TORSO].turn.x += room * (0.3F * stalking + 0.2F * ambushing) + 0.1F * asleep;
    for (int arm = SNOWMAN_ARM_LEFT; arm <= SNOWMAN_ARM_RIGHT; arm++) {
        float side = arm == SNOWMAN_ARM_LEFT ? 1 : -1;
        joints[arm].turn.z += side * (0.3F * stalking - asleep * (0.9F + 0.05F * breath) +
                                      fleeing * (1.1F + 0.3F * sinf(19 * time + side)));
        joints[arm].turn.y -=
            side * (room * 1.1F * stalking + ambushing * (1.6F + 0.15F * sinf(14 * time + side)));
        joints[arm].swell.x += 0.6F * stalking * room;
    }
}

// `looming` grows from 0 to 1 as he comes near: the merry nodding stops, and the head tilts.
static void move_head(Pose *pose, const Animator *animator, const Model *model,
                      const AnimationFrame *frame, float looming) {
    float angry = animator->states[MOOD_ANGRY];
    float stunned = animator->states[MOOD_STUNNED];
    float time = frame->time;
    Joint *joints = pose->joints;
    Joint *head = &joints[SNOWMAN_HEAD];
    head->shift = vector(0, 0.1F * angry, 0.08F * angry);
    // He turns his face to the player, unless he is asleep, is running away or is that player.
    vec3s to_prey = glms_vec3_sub(frame->prey, animator->position);
    float heedless = fmaxf(animator->states[MOOD_ASLEEP] + animator->states[MOOD_FLEEING],
                           1 - glm_smoothstep(0.2F, 0.8F, hypotf(to_prey.x, to_prey.z)));
    head->turn = glms_vec3_lerp(pose_aim(pose, model, SNOWMAN_HEAD, frame->prey),
                                vector(0.15F, 0, 0), heedless);
    head->turn.z =
        animator->states[MOOD_CALM] * glm_lerp(0.14F * sinf(animator->phase), 0.3F, looming) +
        angry * 0.035F * sinf(31 * time) + stunned * 0.3F * sinf(5 * time) +
        0.2F * animator->states[MOOD_ASLEEP];
    head->swell = glms_vec3_broadcast(0.12F * angry);
    joints[SNOWMAN_HAT].shift.y = 0.025F * (1 + sinf(2 * animator->phase)) * (1 - looming);
    joints[SNOWMAN_HAT].turn.x = -0.15F * angry;
    joints[SNOWMAN_HAT].turn.z = -0.4F * stunned;
    joints[SNOWMAN_NOSE].turn.x = 0.5F * stunned - 0.12F * angry;
    joints[SNOWMAN_JAW].turn.x = -0.06F * (1 + sinf(17 * time));
    joints[SNOWMAN_STARS].turn.y = 4 * time;
}

static void show_face(Joint *joints, Mood mood, float looming, float remoteness) {
    // He glows at a distance, since snow in the shade is the colour of the ground.
    joints[SNOWMAN_BODY].glow = joints[SNOWMAN_TORSO].glow = joints[SNOWMAN_HEAD].glow =
        joints[SNOWMAN_NOSE].glow = 0.3F * remoteness;
    joints[SNOWMAN_FACE_ANGRY].glow = 1.5F * remoteness;
    bool schemes = mood == MOOD_STALKING || mood == MOOD_AMBUSHING;
    bool grins = mood == MOOD_CALM || schemes;
    looming = schemes ? 1 : looming;
    joints[SNOWMAN_FACE_CALM].hidden = joints[SNOWMAN_PUPILS].hidden = !grins;
    joints[SNOWMAN_PUPILS].glow = 2.5F * looming - 0.8F;
    // The leer is shrunk into his head, and grows out of it as he comes near.
    joints[SNOWMAN_LEER].swell = glms_vec3_broadcast(-0.08F * (1 - looming));
    joints[SNOWMAN_LEER].hidden = !grins || looming == 0;
    joints[SNOWMAN_FACE_ANGRY].hidden = joints[SNOWMAN_JAW].hidden = mood != MOOD_ANGRY;
    joints[SNOWMAN_FACE_STUNNED].hidden = mood != MOOD_STUNNED && mood != MOOD_FLEEING;
    joints[SNOWMAN_STARS].hidden = mood != MOOD_STUNNED;
    joints[SNOWMAN_FACE_ASLEEP].hidden = mood != MOOD_ASLEEP;
}

Pose snowman_pose(Animator *animator, const ViewEntity *entity, const Model *model,
                  const AnimationFrame *frame) {
    Mood mood = mood_of(entity);
    animator_enter(animator, (int)mood, frame, 9);
    animator_advance_phase(animator, frame, mood == MOOD_ASLEEP ? 0 : 2.5F + 0.7F * entity->speed);
    animator->yaw +=
        remainderf(entity->yaw - animator->yaw, 2 * GLM_PIf) * animator_easing(animator, frame, 7);

    Pose pose = pose_at(clear_of_eye(animator->position, frame->eye), animator->yaw);
    if (entity->kind == ENTITY_PLAYER) {
        pose.tint = colour_linear(avatar_colour(&entity->profile), 1);
        pose.place =
            glms_scale_uni(pose.place, entity->flags & PLAYER_SMALL ? SMALL_HUNTER_SIZE : 1);
    }
    float distance = glms_vec3_distance(raised(animator->position, 2.5F), frame->eye);
    float room = glm_smoothstep(CLEARANCE, 3.5F, distance);
    float looming = 1 - glm_smoothstep(3, 6.5F, distance);
    move_body(pose.joints, animator, frame->time, room);
    move_arms(pose.joints, animator, frame->time, room);
    show_intent(pose.joints, animator, frame->time, room);
    gestures_move_snowman(&pose, animator);
    move_head(&pose, animator, model, frame, looming);
    pose.joints[SNOWMAN_NOSE].swell.z = -0.35F * (1 - room);
    show_face(pose.joints, mood, looming, glm_smoothstep(6, 16, distance));
    return pose;
}
