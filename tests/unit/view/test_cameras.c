#include "client/view/camera_rig.h"

#include "client/view/proximity.h"
#include "common/maze/generate.h"
#include "common/motion/shore.h"
#include "common/motion/walls.h"
#include "tests/support/test.h"

#include <math.h>

static const float one_tick = 1.0F / 60;
static const CameraRigOptions first_person = {.field_of_view = 100};
static const CameraRigOptions helicam = {.field_of_view = 100, .helicam = true};

static Level level_of(MazeStyle style, uint64_t seed) {
    Random random = {seed};
    return (Level){
        .maze = maze_generate(style, 7, 7, &random),
        .rules.move = {60, FIXED(6), FIXED(10), FIXED(2), FIXED(7), FIXED(20), .cheats = false},
    };
}

static void put_subject(View *view, Point place, Fixed height) {
    view->subject.position[0] = fixed_to_units(place.x);
    view->subject.position[1] = fixed_to_units(height);
    view->subject.position[2] = fixed_to_units(place.z);
}

static View view_on_the_shore(const Level *level) {
    View view = {.level = level};
    put_subject(&view, (Point){FIXED(-30), FIXED(20)}, 0);
    return view;
}

static void assert_clear_of_walls(const Maze *maze, const Camera *camera, Point subject) {
    Point place = point_under(camera->position);
    Point cleared = walls_clear_place(maze, place, FIXED(0.5));
    assert_true(point_distance_squared(place, cleared) == 0);
    assert_true(walls_allow_sight(maze, subject, place));
    assert_true(camera->position[1] > 0.5F);
    assert_true(camera->position[1] < fixed_to_units(WALL_HEIGHT) - 0.5F);
}

// The subject's head is in the picture and far off, and a line to it passes over every wall.
static void assert_looks_down_on_subject(const View *view, const Camera *camera) {
    const float *feet = view->subject.position;
    float head[3] = {feet[0], feet[1] + fixed_to_units(EYE_HEIGHT), feet[2]};
    ScreenPlace seen = camera_project(camera, head);
    assert_true(camera->shows_subject && seen.depth > 7);
    assert_true(fabsf(seen.right) < 0.5F && fabsf(seen.up) < 0.7F);
    float share = (fixed_to_units(WALL_HEIGHT) - head[1]) / (camera->position[1] - head[1]);
    float at_wall_top[3] = {head[0] + (camera->position[0] - head[0]) * share, 0,
                            head[2] + (camera->position[2] - head[2]) * share};
    assert_true(walls_allow_sight(&view->level->maze, point_under(head), point_under(at_wall_top)));
}

static void wander_with_the_helicam(const Level *level, Random *random) {
    Mover mover = {.position =
                       walls_clear_place(&level->maze, cell_centre(cell_at(3, 3)), PLAYER_RADIUS)};
    View view = {.level = level};
    CameraRig rig = {0};
    Input input = {0};
    for (int frame = 0; frame < 1000; frame++) {
        if (random_chance(random, 10)) {
            input = (Input){.buttons = (uint16_t)random_below(random, BUTTON_CREEP),
                            .forward = (int8_t)random_between(random, -AXIS_MAX, AXIS_MAX),
                            .yaw = (Angle)random_next(random),
                            .pitch = (int16_t)random_between(random, -PITCH_MAX, PITCH_MAX)};
        }
        int ticks = random_between(random, 0, 15);
        for (int tick = 0; tick < ticks; tick++) {
            mover_step(&mover, input, &level->maze, &level->rules.move);
        }
        put_subject(&view, mover.position, mover.height);
        CameraRigOptions options = {angle_to_radians(input.yaw), angle_to_radians(input.pitch), 100,
                                    .helicam = true};
        Camera camera = camera_rig_update(&rig, &view, &options, (float)ticks * one_tick);
        assert_true(camera.position[1] > fixed_to_units(WALL_HEIGHT) + 3);
        camera = camera_rig_update(&(CameraRig){0}, &view, &options, one_tick);
        assert_looks_down_on_subject(&view, &camera);
    }
}

TEST(in_the_maze_the_helicam_sees_its_subject_from_above_the_walls) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        Level level = level_of((MazeStyle)(seed % 3), seed);
        wander_with_the_helicam(&level, &(Random){seed});
        maze_destroy(&level.maze);
    }
}

TEST(the_helicam_leans_away_from_a_wall_to_see_under_its_eaves) {
    Level level = {.maze = maze_create(2, 2)};
    maze_open(&level.maze, cell_at(0, 0), EAST);
    View view = {.level = &level};
    Point place = {CELL_SIZE / 2, CELL_SIZE - WALL_HALF_THICKNESS - PLAYER_RADIUS};
    put_subject(&view, place, 0);
    Camera camera = camera_rig_update(&(CameraRig){0}, &view, &helicam, one_tick);
    assert_true(camera.position[2] < fixed_to_units(place.z) - 0.5F);
    assert_looks_down_on_subject(&view, &camera);
    maze_destroy(&level.maze);
}

static Camera after_a_step(const Level *level, float seconds, int frames, bool placed) {
    View view = view_on_the_shore(level);
    CameraRig rig = {0};
    Camera camera = camera_rig_update(&rig, &view, &helicam, one_tick);
    view.subject.position[0] += 4;
    view.placed = placed;
    for (int frame = 0; frame < frames; frame++) {
        camera = camera_rig_update(&rig, &view, &helicam, seconds / (float)frames);
    }
    return camera;
}

TEST(the_helicam_lags_then_settles_above_and_behind_its_subject) {
    Level level = level_of(MAZE_LOOPS, 1);
    Camera early = after_a_step(&level, 0.1F, 6, false);
    assert_true(early.position[0] > -28.3F && early.position[0] < -25.8F);
    assert_float_equal(after_a_step(&level, 0.1F, 1, false).position[0], early.position[0], 0.05F);

    Camera late = after_a_step(&level, 2, 120, false);
    assert_float_equal(late.position[0], -24.8F, 0.01F);
    assert_true(late.position[2] > 24 && late.position[1] > fixed_to_units(EYE_HEIGHT) + 1);
    assert_true(fabsf(late.yaw) < 0.01F && late.pitch < 0 && late.shows_subject);
    maze_destroy(&level.maze);
}

TEST(the_helicam_cuts_when_the_player_is_put_elsewhere) {
    Level level = level_of(MAZE_LOOPS, 1);
    assert_float_equal(after_a_step(&level, one_tick, 1, true).position[0], -24.8F, 0.01F);
    maze_destroy(&level.maze);
}

TEST(driving_and_watching_are_seen_from_outside) {
    Level level = level_of(MAZE_LOOPS, 1);
    View view = view_on_the_shore(&level);
    assert_false(camera_rig_update(&(CameraRig){0}, &view, &first_person, one_tick).shows_subject);
    view.stance = STANCE_DRIVING;
    assert_true(camera_rig_update(&(CameraRig){0}, &view, &first_person, one_tick).shows_subject);
    view.stance = STANCE_WALKING;
    view.status = STATUS_WATCHING;
    assert_true(camera_rig_update(&(CameraRig){0}, &view, &first_person, one_tick).shows_subject);
    maze_destroy(&level.maze);
}

static float eye_travel(View *view, const CameraRigOptions *options) {
    CameraRig rig = {0};
    float travel = 0;
    for (int frame = 0; frame < 60; frame++) {
        float eye = camera_rig_update(&rig, view, options, one_tick).position[1];
        travel = fmaxf(travel, fabsf(eye - fixed_to_units(EYE_HEIGHT)));
    }
    return travel;
}

TEST(the_head_bobs_only_when_asked_to_and_walking) {
    Level level = level_of(MAZE_LOOPS, 1);
    View view = view_on_the_shore(&level);
    CameraRigOptions bobbing = {.field_of_view = 100, .head_bob = true};
    assert_true(eye_travel(&view, &bobbing) == 0);
    view.subject.speed = 6;
    assert_true(eye_travel(&view, &first_person) == 0);
    assert_true(eye_travel(&view, &bobbing) > 0.03F);
    maze_destroy(&level.maze);
}

TEST(the_podium_is_shown_until_the_player_walks_off) {
    Level level = level_of(MAZE_LOOPS, 1);
    View view = view_on_the_shore(&level);
    view.phase = PHASE_PODIUM;
    view.subject.speed = 6; // Still held from the maze.
    CameraRig rig = {0};
    Camera camera = camera_rig_update(&rig, &view, &first_person, 1);
    Point to_winner = point_subtract(shore_winner(0).position, point_under(camera.position));
    assert_float_equal(sinf(camera.yaw), sinf(angle_to_radians(point_yaw(to_winner))), 0.01F);
    assert_true(camera.shows_subject && to_winner.z < 0);
    assert_false(camera_rig_update(&rig, &view, &first_person, 1).shows_subject);
    maze_destroy(&level.maze);
}

TEST(a_player_points_at_the_ground_or_short_of_a_wall) {
    Level level = {.maze = maze_create(2, 1)};
    maze_open(&level.maze, cell_at(0, 0), EAST);
    View view = {.level = &level};
    put_subject(&view, cell_centre(cell_at(0, 0)), 0);
    float east = angle_to_radians(QUARTER_TURN);
    assert_in_range(camera_rig_pointed_place(&view, east, -east / 2).x, FIXED(5.4), FIXED(5.6));
    assert_in_range(camera_rig_pointed_place(&view, east, 0).x, FIXED(10.5), FIXED(11.4));
    maze_destroy(&level.maze);
}

TEST(a_frozen_player_is_seen_from_outside_even_with_their_back_to_a_wall) {
    Random random = {5};
    Level level = level_of(MAZE_LOOPS, 3);
    for (int trial = 0; trial < 100; trial++) {
        Point wanted = {random_between(&random, FIXED(2), FIXED(40)),
                        random_between(&random, FIXED(2), FIXED(40))};
        Point place = walls_clear_place(&level.maze, wanted, PLAYER_RADIUS);
        View view = {.level = &level};
        put_subject(&view, place, 0);
        CameraRig rig = {0};
        CameraRigOptions options = {.yaw = (float)trial, .field_of_view = 100};
        Camera camera = camera_rig_update(&rig, &view, &options, one_tick);
        view.status = STATUS_FROZEN;
        for (int frame = 0; frame < 40; frame++) {
            camera = camera_rig_update(&rig, &view, &options, one_tick);
            assert_clear_of_walls(&level.maze, &camera, place);
        }
        assert_true(camera.shows_subject && view_distance_to(&view, camera.position) > 3);
        view.status = STATUS_PLAYING;
        assert_false(camera_rig_update(&rig, &view, &options, one_tick).shows_subject);
    }
    maze_destroy(&level.maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_maze_the_helicam_sees_its_subject_from_above_the_walls),
        cmocka_unit_test(the_helicam_leans_away_from_a_wall_to_see_under_its_eaves),
        cmocka_unit_test(the_helicam_lags_then_settles_above_and_behind_its_subject),
        cmocka_unit_test(the_helicam_cuts_when_the_player_is_put_elsewhere),
        cmocka_unit_test(driving_and_watching_are_seen_from_outside),
        cmocka_unit_test(the_head_bobs_only_when_asked_to_and_walking),
        cmocka_unit_test(the_podium_is_shown_until_the_player_walks_off),
        cmocka_unit_test(a_player_points_at_the_ground_or_short_of_a_wall),
        cmocka_unit_test(a_frozen_player_is_seen_from_outside_even_with_their_back_to_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
