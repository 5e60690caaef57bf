#include "client/render/actors/avatar.h"
#include "client/render/actors/buggy.h"
#include "client/render/actors/chest.h"
#include "client/render/actors/model_file.h"
#include "client/render/actors/particle_effects.h"
#include "client/render/actors/snowman.h"
#include "common/base/memory.h"
#include "common/motion/shore.h"
#include "common/os/paths.h"
#include "tests/support/test.h"

#include <stdlib.h>

#define STEP (1.0F / 60)

static ModelPair load(const ModelDef *def) {
    Assets assets = {0};
    ModelPair pair;
    Problem problem;
    assert_true(path_of_game_data(&assets.game, &problem));
    assert_true(model_pair_load(&pair, def, &assets, &problem));
    return pair;
}

static Animator *next_frame(Animators *animators, const ViewEntity *entity) {
    animators_begin(animators);
    return animators_follow(animators, entity);
}

static void move_along(ViewEntity *entity, float yaw, float distance) {
    glm_vec3_muladds(vector_toward(yaw, 0).raw, distance, entity->position);
}

// How far the bit of a rolling thing that touched the ground at `contact` slid along it.
static float slip(mat4s before, mat4s after, vec3s contact) {
    vec3s moved = glms_mat4_mulv3(glms_mat4_mul(after, glms_mat4_inv(before)), contact, 1);
    return hypotf(moved.x - contact.x, moved.z - contact.z);
}

TEST(a_ball_rolls_without_slipping_in_any_direction) {
    Random random = {1};
    Animators animators = {0};
    ViewEntity ball = {.id = 5000, .kind = ENTITY_MARBLE};
    mat4s before = animator_roll_ball(next_frame(&animators, &ball), 0.6F);
    for (int step = 0; step < 200; step++) {
        vec3s contact = vector_of(ball.position);
        move_along(&ball, GLM_PIf * random_signed(&random), 0.05F);
        mat4s after = animator_roll_ball(next_frame(&animators, &ball), 0.6F);
        assert_true(slip(before, after, contact) < 0.0005F);
        before = after;
    }
}

TEST(a_ball_is_upside_down_after_half_its_circumference_and_still_at_rest) {
    Animators animators = {0};
    ViewEntity ball = {.id = 5000, .kind = ENTITY_BEACH_BALL};
    vec3s top = glms_mat4_mulv3(
        glms_mat4_inv(animator_roll_ball(next_frame(&animators, &ball), 1.5F)), vector(0, 3, 0), 1);
    for (int step = 0; step < 40; step++) {
        move_along(&ball, 1, step < 30 ? GLM_PIf * 1.5F / 30 : 0);
        mat4s place = animator_roll_ball(next_frame(&animators, &ball), 1.5F);
        assert_true(step < 29 || fabsf(glms_mat4_mulv3(place, top, 1).y) < 0.001F);
    }
}

TEST(each_wheel_turns_by_the_distance_covered_forward_and_back) {
    ModelPair models = load(&buggy_model);
    const Model *model = &models.near;
    Animators animators = {0};
    AnimationFrame frame = {.step = STEP};
    ViewEntity buggy = {.id = 5000, .kind = ENTITY_BUGGY, .yaw = 2};
    Pose before = buggy_pose(next_frame(&animators, &buggy), &buggy, model, &frame);
    for (int step = 0; step < 300; step++) {
        move_along(&buggy, buggy.yaw, step < 200 ? 0.05F : -0.05F);
        Pose after = buggy_pose(next_frame(&animators, &buggy), &buggy, model, &frame);
        for (int part = BUGGY_WHEEL_FRONT_LEFT; part <= BUGGY_WHEEL_BACK_RIGHT; part++) {
            mat4s wheel = pose_transform(&before, model, part);
            vec3s contact = glms_mat4_mulv3(wheel, model->pivots[part], 1);
            contact.y = 0;
            assert_true(slip(wheel, pose_transform(&after, model, part), contact) < 0.001F);
        }
        before = after;
    }
    model_pair_destroy(&models);
}

TEST(only_the_front_wheels_steer) {
    ModelPair models = load(&buggy_model);
    Animators animators = {0};
    ViewEntity buggy = {.id = 5000, .kind = ENTITY_BUGGY, .yaw = 1, .tilt = 0.4F};
    Pose pose =
        buggy_pose(next_frame(&animators, &buggy), &buggy, &models.near, &(AnimationFrame){0});
    for (int part = BUGGY_WHEEL_FRONT_LEFT; part <= BUGGY_WHEEL_BACK_RIGHT; part++) {
        vec3s ahead = glms_vec3(pose_transform(&pose, &models.near, part).col[2]);
        vec3s expected = vector_toward(part <= BUGGY_WHEEL_FRONT_RIGHT ? 1.4F : 1, 0);
        assert_true(glms_vec3_distance(ahead, expected) < 0.001F);
    }
    model_pair_destroy(&models);
}

static const uint8_t moods[] = {0, SNOWMAN_ANGRY, SNOWMAN_STUNNED};

TEST(the_snowmans_face_turns_to_the_player_wherever_the_camera_is) {
    ModelPair models = load(&snowman_model);
    Random random = {2};
    for (int trial = 0; trial < 300; trial++) {
        Animators animators = {0};
        ViewEntity snowman = {.id = (EntityId)(5000 + trial),
                              .kind = ENTITY_SNOWMAN,
                              .flags = moods[trial % 3],
                              .yaw = GLM_PIf * random_signed(&random)};
        vec3s bearing = vector_toward(GLM_PIf * random_signed(&random), 0);
        AnimationFrame frame = {
            .time = (float)trial,
            .eye = {{9 * random_signed(&random), 6 + 4 * random_signed(&random),
                     9 * random_signed(&random)}},
            .prey = raised(glms_vec3_scale(bearing, 6 + 3 * random_signed(&random)), 2)};
        Pose pose = snowman_pose(next_frame(&animators, &snowman), &snowman, &models.near, &frame);
        mat4s head = pose_transform(&pose, &models.near, SNOWMAN_HEAD);
        vec3s centre = glms_mat4_mulv3(head, models.near.pivots[SNOWMAN_HEAD], 1);
        assert_true(glms_vec3_angle(glms_vec3(head.col[2]), glms_vec3_sub(frame.prey, centre)) <
                    0.01F);
    }
    model_pair_destroy(&models);
}

static float nearest_vertex(const Model *model, const Pose *pose, vec3s eye) {
    float nearest = INFINITY;
    for (const ModelSection *s = model->sections; s < model->sections + model->section_count; s++) {
        mat4s transform = pose_transform(pose, model, s->part);
        for (int i = 0; i < s->vertex_count && !pose->joints[s->part].hidden; i++) {
            vec3s point = vector_of(model->vertices[s->first_vertex + i].position);
            nearest = fminf(nearest, glms_vec3_distance(glms_mat4_mulv3(transform, point, 1), eye));
        }
    }
    return nearest;
}

TEST(the_snowman_never_touches_a_camera_that_he_passes) {
    ModelPair models = load(&snowman_model);
    const float offsets[] = {-1.4F, 0.3F, 1.4F};
    for (int pass = 0; pass < 9; pass++) {
        Animators animators = {0};
        ViewEntity snowman = {.id = (EntityId)(5000 + pass),
                              .kind = ENTITY_SNOWMAN,
                              .flags = moods[pass % 3],
                              .position = {0, 0, 4},
                              .speed = 5};
        AnimationFrame frame = {.step = STEP, .eye = {{offsets[pass / 3], 2.5F, 0}}};
        for (int step = 0; step < 96; step++) {
            move_along(&snowman, 0, snowman.speed * STEP);
            frame.time += STEP;
            Pose pose =
                snowman_pose(next_frame(&animators, &snowman), &snowman, &models.near, &frame);
            float nearest = nearest_vertex(&models.near, &pose, frame.eye);
            if (nearest < 0.2F) {
                fail_msg("pass %d, step %d: %.2f away", pass, step, (double)nearest);
            }
        }
    }
    model_pair_destroy(&models);
}

TEST(each_mood_shows_its_own_face_alone) {
    static const SnowmanPart faces[] = {SNOWMAN_FACE_CALM, SNOWMAN_FACE_ANGRY,
                                        SNOWMAN_FACE_STUNNED};
    ModelPair models = load(&snowman_model);
    Animators animators = {0};
    for (int mood = 0; mood < 3; mood++) {
        ViewEntity snowman = {.id = 5000, .kind = ENTITY_SNOWMAN, .flags = moods[mood]};
        Pose pose = snowman_pose(next_frame(&animators, &snowman), &snowman, &models.near,
                                 &(AnimationFrame){.eye = {{0, 2.5F, 9}}});
        for (int face = 0; face < 3; face++) {
            assert_int_equal(pose.joints[faces[face]].hidden, face != mood);
        }
    }
    model_pair_destroy(&models);
}

TEST(a_players_gait_follows_the_flags_the_speed_and_the_floor) {
    Spot winner = shore_winner(0);
    const struct {
        ViewEntity player;
        Gait gait;
    } cases[] = {
        {{.flags = PLAYER_SPRINTING}, GAIT_IDLE},
        {{.speed = 6}, GAIT_WALK},
        {{.speed = 10, .flags = PLAYER_SPRINTING}, GAIT_SPRINT},
        {{.flags = PLAYER_CREEPING}, GAIT_CREEP},
        {{.position = {3, 0.5F, 3}}, GAIT_JUMP},
        {{.position = {3, 9, 3}, .flags = PLAYER_FLYING}, GAIT_FLY},
        {{.speed = 15, .flags = PLAYER_DRIVING}, GAIT_DRIVE},
        {{.position = {3, 0.5F, 3}, .flags = PLAYER_FROZEN}, GAIT_FROZEN},
        {{.position = {fixed_to_units(winner.position.x), fixed_to_units(winner.height),
                       fixed_to_units(winner.position.z)}},
         GAIT_IDLE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(avatar_gait(&cases[i].player), cases[i].gait);
    }
}

TEST(legs_swing_and_the_lantern_hangs_but_a_frozen_player_is_still) {
    ModelPair models = load(&avatar_model);
    for (int frozen = 0; frozen < 2; frozen++) {
        Animators animators = {0};
        ViewEntity player = {.id = 1, .speed = frozen ? 0 : 6, .flags = frozen ? PLAYER_FROZEN : 0};
        float least = INFINITY;
        float most = -INFINITY;
        for (int step = 0; step < 60; step++) {
            AnimationFrame frame = {.time = STEP * (float)step, .step = STEP};
            Pose pose = avatar_pose(next_frame(&animators, &player), &player, &frame);
            float forward = pose_transform(&pose, &models.near, AVATAR_LEG_LEFT).col[1].z;
            least = fminf(least, forward);
            most = fmaxf(most, forward);
            assert_true(pose_transform(&pose, &models.near, AVATAR_LANTERN).col[1].y > 0.94F);
        }
        assert_true(frozen ? most == least : most - least > 1);
    }
    model_pair_destroy(&models);
}

TEST(a_chest_opens_over_time_unless_it_was_open_when_first_seen) {
    Animators animators = {0};
    AnimationFrame frame = {.step = STEP};
    ViewEntity chest = {.id = 5000, .kind = ENTITY_CHEST};
    assert_true(
        chest_pose(next_frame(&animators, &chest), &chest, &frame).joints[CHEST_LID].turn.x >
        -0.1F);
    chest.flags = PICKUP_TAKEN;
    for (int step = 0; step < 120; step++) {
        float lid =
            chest_pose(next_frame(&animators, &chest), &chest, &frame).joints[CHEST_LID].turn.x;
        assert_true(step == 0 ? lid > -0.7F : step < 30 || lid < -1.5F);
    }
    chest.id++;
    assert_true(
        chest_pose(next_frame(&animators, &chest), &chest, &frame).joints[CHEST_LID].turn.x <
        -1.5F);
}

TEST(events_throw_particles_that_stay_within_the_pool_and_die_out) {
    static const EventKind kinds[] = {EVENT_TOKEN,   EVENT_CAUGHT, EVENT_THAW,   EVENT_STUN,
                                      EVENT_RESPAWN, EVENT_LEVEL,  EVENT_CLEARED};
    View *view = memory_allocate(1, sizeof *view);
    Particles *particles = memory_allocate(1, sizeof *particles);
    view->event_count = VIEW_MAX_EVENTS;
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        for (int i = 0; i < VIEW_MAX_EVENTS; i++) {
            view->events[i].kind = kinds[k];
        }
        particle_effects_for_view(particles, view, &(Camera){0}, &(AnimationFrame){.step = STEP});
        assert_in_range(particles->count, VIEW_MAX_EVENTS, MAX_PARTICLES);
        for (int step = 0; step < 180; step++) {
            particles_step(particles, STEP);
        }
        assert_int_equal(particles->count, 0);
    }
    free(particles);
    free(view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_rolls_without_slipping_in_any_direction),
        cmocka_unit_test(a_ball_is_upside_down_after_half_its_circumference_and_still_at_rest),
        cmocka_unit_test(each_wheel_turns_by_the_distance_covered_forward_and_back),
        cmocka_unit_test(only_the_front_wheels_steer),
        cmocka_unit_test(the_snowmans_face_turns_to_the_player_wherever_the_camera_is),
        cmocka_unit_test(the_snowman_never_touches_a_camera_that_he_passes),
        cmocka_unit_test(each_mood_shows_its_own_face_alone),
        cmocka_unit_test(a_players_gait_follows_the_flags_the_speed_and_the_floor),
        cmocka_unit_test(legs_swing_and_the_lantern_hangs_but_a_frozen_player_is_still),
        cmocka_unit_test(a_chest_opens_over_time_unless_it_was_open_when_first_seen),
        cmocka_unit_test(events_throw_particles_that_stay_within_the_pool_and_die_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
