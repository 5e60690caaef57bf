#include "client/render/actors/entities.h"

#include "client/render/actors/avatar.h"
#include "client/render/actors/chest.h"
#include "client/render/actors/rolling.h"
#include "client/render/actors/snowman.h"
#include "client/render/actors/tokens.h"
#include "common/motion/dimensions.h"

#include <stdlib.h>

#define BODY_MIDDLE 1.7F
#define BODY_REACH 2.1F
#define SHIELD_RADIUS 1.9F
// Shields are blended, which is slow, and a whole crowd gets them at once. Together they may cover
// this much, counted as (radius / distance) squared; beyond it only their wearers' glow shows.
#define SHIELD_BUDGET 0.35F

typedef struct {
    Stage *stage;
    float shields_cover;
} Cast;

static void add_shield(Cast *cast, const Track *track, vec3s middle) {
    Stage *stage = cast->stage;
    float cover = glm_pow2(SHIELD_RADIUS / glms_vec3_distance(middle, stage->moment.eye));
    if (cast->shields_cover + cover > SHIELD_BUDGET ||
        !scene_sees(stage->scene, middle.raw, SHIELD_RADIUS)) {
        return;
    }
    cast->shields_cover += cover;
    float pulse = 1 + 0.03F * sinf(7 * stage->moment.time + (float)track->id);
    vec3s size = glms_vec3_scale(vector(0.78F, 1, 0.78F), SHIELD_RADIUS * pulse);
    Instance bubble = instance_at(glms_scale(glms_translate_make(middle), size));
    bubble.fade = glm_smoothstep(SHIELD_BUDGET / 2, SHIELD_BUDGET, cover);
    stage_add_solid(stage, SOLID_SHIELD, &bubble, middle, SHIELD_RADIUS);
}

static void add_ice(Stage *stage, const Track *track, float size, vec3s middle) {
    float grown = track->states[GAIT_FROZEN];
    vec3s scale = {{size, size * grown, size}};
    Instance ice = instance_at(glms_scale(pose_at(track->position, (float)track->id).place, scale));
    ice.fade = 1 - grown;
    stage_add_solid(stage, SOLID_ICE, &ice, middle, BODY_REACH);
}

static void add_body(Cast *cast, const Track *track, const ViewEntity *player, Pose *pose) {
    Stage *stage = cast->stage;
    vec3s middle = raised(track->position, BODY_MIDDLE);
    float size = avatar_size(player, stage->moment.eye);
    if (size < 0.05F) {
        return;
    }
    if (player->flags & PLAYER_SHIELDED) {
        for (int part = 0; part < SKELETON_MAX_PARTS; part++) {
            pose->joints[part].glow = 0.3F + 0.2F * sinf(7 * stage->moment.time);
        }
        add_shield(cast, track, middle);
    }
    if (track->states[GAIT_FROZEN] > 0.05F) {
        add_ice(stage, track, size, middle);
    }
    pose->place = glms_scale_uni(pose->place, size);
    stage_add_figure(stage, FIGURE_AVATAR, pose, middle, BODY_REACH);
}

// The spark from which a player's light comes.
static void add_wisp(Stage *stage, vec3s position) {
    if (scene_sees(stage->scene, position.raw, 0.3F)) {
        scene_add_sprite(stage->scene, &(Sprite){.position = {position.x, position.y, position.z},
                                                 .radius = 0.22F,
                                                 .colour = {1, 0.93F, 0.72F},
                                                 .opacity = 1,
                                                 .shape = SPRITE_STAR,
                                                 .turn = stage->moment.time});
    }
}

static void add_player(Cast *cast, Track *track, const ViewEntity *player) {
    static const vec3s warm = {{4, 2.4F, 1.1F}};
    static const vec3s frozen = {{0.9F, 1.9F, 3.2F}};
    Pose pose = avatar_pose(track, player, &cast->stage->moment);
    add_body(cast, track, player, &pose);
    vec3s light = raised(track->position, LANTERN_HEIGHT);
    add_wisp(cast->stage, light);
    stage_add_light(cast->stage, light, glms_vec3_lerp(warm, frozen, track->states[GAIT_FROZEN]),
                    11, 0.7F);
}

// The renderer lights the subject's lantern.
static void add_subject(Cast *cast, Track *track, const ViewEntity *subject, bool shown) {
    Stage *stage = cast->stage;
    Pose pose = avatar_pose(track, subject, &stage->moment);
    if (shown) {
        add_body(cast, track, subject, &pose);
        add_wisp(stage, raised(track->position, LANTERN_HEIGHT));
    } else {
        stage_add_shadow(stage, &stage->figure_models[FIGURE_AVATAR], &pose, track->position);
    }
}

static void add_snowman(Stage *stage, Track *track, const ViewEntity *snowman) {
    static const vec3s fury = {{2.6F, 0.2F, 0.08F}};
    Pose pose =
        snowman_pose(track, snowman, &stage->figure_models[FIGURE_SNOWMAN].near, &stage->moment);
    stage_add_figure(stage, FIGURE_SNOWMAN, &pose, raised(track->position, 2), 2.6F);
    if (track->states[MOOD_ANGRY] > 0) {
        vec3s ahead =
            glms_vec3_add(track->position, glms_vec3_scale(vector_toward(track->yaw, 0), 1.3F));
        stage_add_light(stage, raised(ahead, 1.2F),
                        glms_vec3_scale(fury, track->states[MOOD_ANGRY]), 7, 0);
    }
}

static void add_ball(Stage *stage, Track *track, SolidKind kind, float radius) {
    Pose pose = {.place = ball_place(track, radius)};
    Instance instance = instance_at(pose.place);
    vec3s centre = raised(track->position, radius);
    stage_add_solid(stage, kind, &instance, centre, radius);
    stage_add_shadow(stage, &stage->solids[kind].models, &pose, centre);
}

static void add_chest(Stage *stage, Track *track, const ViewEntity *chest) {
    Pose pose = chest_pose(track, chest, &stage->moment);
    stage_add_figure(stage, FIGURE_CHEST, &pose, raised(track->position, 0.9F), 1.7F);
    float open = track->states[LID_OPEN];
    if (open < 0.99F) {
        stage_add_light(stage, raised(track->position, 2.2F),
                        glms_vec3_scale(TOKEN_LIGHT, (1 - open) * (0.7F + 9 * open)), 5, 0);
    }
}

static void add_buggy(Stage *stage, Track *track, const ViewEntity *buggy) {
    Pose pose = buggy_pose(track, buggy, &stage->figure_models[FIGURE_BUGGY].near, &stage->moment);
    stage_add_figure(stage, FIGURE_BUGGY, &pose, raised(track->position, 1), 2.8F);
}

// A driver may look anywhere, but sits facing the way that the buggy does.
static ViewEntity seated(const View *view, ViewEntity player) {
    for (int i = 0; (player.flags & PLAYER_DRIVING) && i < view->entity_count; i++) {
        const ViewEntity *buggy = &view->entities[i];
        if (buggy->kind == ENTITY_BUGGY) {
            player.yaw = buggy->yaw;
        }
    }
    return player;
}

static void add_entity(Cast *cast, Track *track, const View *view, const ViewEntity *entity) {
    switch (entity->kind) {
    case ENTITY_PLAYER: {
        ViewEntity player = seated(view, *entity);
        add_player(cast, track, &player);
        break;
    }
    case ENTITY_SNOWMAN:
        add_snowman(cast->stage, track, entity);
        break;
    case ENTITY_MARBLE:
        add_ball(cast->stage, track, SOLID_MARBLE, fixed_to_units(MARBLE_RADIUS));
        break;
    case ENTITY_BEACH_BALL:
        add_ball(cast->stage, track, SOLID_BEACH_BALL, fixed_to_units(BEACH_BALL_RADIUS));
        break;
    case ENTITY_CHEST:
        add_chest(cast->stage, track, entity);
        break;
    case ENTITY_BUGGY:
        add_buggy(cast->stage, track, entity);
        break;
    default:
        break;
    }
}

typedef struct {
    const ViewEntity *entity;
    float distance;
} DistantEntity;

static int compare_distances(const void *first, const void *second) {
    float difference =
        ((const DistantEntity *)first)->distance - ((const DistantEntity *)second)->distance;
    return (difference > 0) - (difference < 0);
}

void entities_submit(Tracks *tracks, Stage *stage, const View *view, bool shows_subject) {
    Cast cast = {.stage = stage};
    tracks_begin(tracks);
    if (view->subject.id != NOBODY) {
        ViewEntity subject = seated(view, view->subject);
        add_subject(&cast, tracks_follow(tracks, &subject), &subject, shows_subject);
    }
    // The nearest get the most detail, and hide the others before those are shaded.
    DistantEntity ranked[SNAPSHOT_MAX_ENTITIES];
    for (int i = 0; i < view->entity_count; i++) {
        const ViewEntity *entity = &view->entities[i];
        ranked[i] = (DistantEntity){
            entity, glms_vec3_distance(vector_of(entity->position), stage->moment.eye)};
    }
    qsort(ranked, view->entity_count, sizeof *ranked, compare_distances);
    for (int i = 0; i < view->entity_count; i++) {
        add_entity(&cast, tracks_follow(tracks, ranked[i].entity), view, ranked[i].entity);
    }
}
