#include "client/view/helicam.h"

#include "common/motion/walls.h"

#include <math.h>
#include <string.h>

// The spring's constants, for a mass of 1. The damping is just short of critical, which is 2 *
// sqrt(stiffness).
static const float stiffness = 120;
static const float damping = 20;
static const float longest_step = 1.0F / 240; // Seconds; this keeps the spring stable.

static const float walking_distance = 5.5F;
static const float driving_distance = 9;
static const float elevation = 0.34F; // Radians above the head, when looking straight ahead.
static const float lead = 3;          // It aims this far past the head, to show what is coming.
static const float shoulder = 1.2F;   // To the right, so that a walker does not hide the corridor.

static const float margin = 0.55F; // From walls and the ground. Pillars stand out by less.
static const float headroom = 1;   // Below the walls' tops, and so below a roof's beams.

static const float hover_height = 12;
static const float hover_distance = 7;
static const float roof_height = 9; // Of the village's houses, which stand in place of walls.
static const Fixed eaves_room =
    17 * FIXED_ONE / 10;              // Nearer to a wall, eaves may hide the subject.
static const float least_room = 3.5F; // From nearer than this, the subject's hat fills the picture.

typedef struct {
    float head[3];
    float pivot[3]; // Beside the head.
    float place[3]; // Of the camera, which is clear of the walls.
} Boom;

static float ground_distance(const float a[3], const float b[3]) {
    return hypotf(a[0] - b[0], a[2] - b[2]);
}

static void stop_at_walls(const Maze *maze, const float head[3], float position[3]) {
    Point place =
        walls_sweep(maze, point_under(head), point_under(position), (Fixed)(margin * FIXED_ONE));
    position[0] = fixed_to_units(place.x);
    position[2] = fixed_to_units(place.z);
}

static void keep_clear(const Maze *maze, const float head[3], float position[3]) {
    float wall_top = fixed_to_units(WALL_HEIGHT);
    position[1] = fmaxf(position[1], head[1] >= wall_top ? wall_top + margin : margin);
    if (position[1] < wall_top + margin) {
        stop_at_walls(maze, head, position);
    }
}

static void offset_by(const float from[3], float yaw, float pitch, float length, float out[3]) {
    Camera pointer = {.position = {from[0], from[1], from[2]}, .yaw = yaw, .pitch = pitch};
    camera_ahead(&pointer, length, out);
}

static bool subject_is_in_maze(const View *view) {
    return maze_contains(&view->level->maze, cell_of(point_under(view->subject.position)));
}

// Where the camera would be if it stayed low, just behind the subject's shoulder.
static Boom boom_behind(const View *view, float yaw, float tilt) {
    const Maze *maze = &view->level->maze;
    const float *feet = view->subject.position;
    bool drives = (view->subject.flags & PLAYER_DRIVING) != 0;
    Boom boom = {.head = {feet[0], feet[1] + fixed_to_units(EYE_HEIGHT), feet[2]}};
    offset_by(boom.head, yaw + angle_to_radians(QUARTER_TURN), 0, drives ? 0 : shoulder,
              boom.pivot);
    keep_clear(maze, boom.head, boom.pivot);
    offset_by(boom.pivot, yaw, tilt - elevation, drives ? -driving_distance : -walking_distance,
              boom.place);
    if (subject_is_in_maze(view)) {
        boom.place[1] = fminf(boom.place[1], fixed_to_units(WALL_HEIGHT) - headroom);
    }
    keep_clear(maze, boom.head, boom.place);
    return boom;
}

// Moves the camera on toward its goal, and returns it with no direction yet.
static Camera fly(Helicam *helicam, const Maze *maze, const float head[3], const float goal[3],
                  float seconds) {
    if (!helicam->is_placed) {
        helicam_start_at(helicam, goal);
    }
    int steps = (int)ceilf(seconds / longest_step);
    for (int i = 0; i < steps; i++) {
        float step = seconds / (float)steps;
        for (int axis = 0; axis < 3; axis++) {
            float pull = stiffness * (goal[axis] - helicam->position[axis]);
            helicam->velocity[axis] += (pull - damping * helicam->velocity[axis]) * step;
            helicam->position[axis] += helicam->velocity[axis] * step;
        }
    }
    keep_clear(maze, head, helicam->position);

    Camera camera = {0};
    memcpy(camera.position, helicam->position, sizeof camera.position);
    // Any nearer, it is inside the avatar.
    camera.shows_subject = hypotf(ground_distance(camera.position, head),
                                  camera.position[1] - head[1]) > 2 * fixed_to_units(PLAYER_RADIUS);
    return camera;
}

void helicam_start_at(Helicam *helicam, const float position[3]) {
    *helicam = (Helicam){.position = {position[0], position[1], position[2]}, .is_placed = true};
}

float helicam_roomy_yaw(const View *view, float wanted) {
    enum { DIRECTIONS = 16 };
    float best_yaw = wanted;
    float best_worth = -INFINITY;
    for (int step = 1 - DIRECTIONS / 2; step <= DIRECTIONS / 2; step++) {
        float turn = (float)step * angle_to_radians(FULL_TURN / DIRECTIONS);
        Boom boom = boom_behind(view, wanted + turn, 0);
        // A radian of turning is worth a unit of room.
        float worth = ground_distance(boom.place, boom.head) - fabsf(turn);
        if (worth > best_worth) {
            best_worth = worth;
            best_yaw = wanted + turn;
        }
    }
    return best_yaw;
}

Camera helicam_follow_low(Helicam *helicam, const View *view, float yaw, float pitch,
                          float seconds) {
    float tilt = pitch * 0.6F; // Less than the player's, so that it never goes over the top.
    Boom boom = boom_behind(view, yaw, tilt);
    Camera camera = fly(helicam, &view->level->maze, boom.head, boom.place, seconds);
    float aim[3];
    offset_by(boom.pivot, yaw, tilt, lead, aim);
    camera_aim(&camera, aim);
    return camera;
}

// As far behind the head as it can be while it sees the whole body over the nearest roof.
static void find_hover_place(const Maze *maze, const float head[3], float yaw, float place[3]) {
    offset_by(head, yaw, 0, -hover_distance, place);
    stop_at_walls(maze, head, place);
    float distance =
        fminf(hover_distance, ground_distance(head, place) * hover_height / roof_height);
    offset_by(head, yaw, 0, -distance, place);
    place[1] += hover_height - fixed_to_units(EYE_HEIGHT);

    // It leans away from a wall that the subject hugs, to see under the eaves.
    const float lean = 3;
    Point clear = walls_clear_place(maze, point_under(head), eaves_room);
    place[0] += lean * (fixed_to_units(clear.x) - head[0]);
    place[2] += lean * (fixed_to_units(clear.z) - head[2]);
}

static Camera hover(Helicam *helicam, const Maze *maze, const float head[3], float yaw, float pitch,
                    float seconds) {
    float goal[3];
    find_hover_place(maze, head, yaw, goal);
    Camera camera = fly(helicam, maze, head, goal, seconds);
    // Nearly overhead, the way to the subject would swing wildly, so it keeps to their yaw. The
    // subject is below the middle of the picture, and farther below when they look up.
    float behind =
        (head[0] - camera.position[0]) * sinf(yaw) + (camera.position[2] - head[2]) * cosf(yaw);
    float to_head = atan2f(head[1] - camera.position[1], behind);
    camera.yaw = yaw;
    camera.pitch = fmaxf(to_head + fminf(fmaxf(0.2F + 0.3F * pitch, 0), 0.3F), -1.55F);
    return camera;
}

Camera helicam_follow(Helicam *helicam, const View *view, float yaw, float pitch, float seconds) {
    Boom boom = boom_behind(view, yaw, 0);
    bool is_below_wall_tops = boom.head[1] < fixed_to_units(WALL_HEIGHT);
    bool is_cramped = ground_distance(boom.place, boom.head) < least_room;
    if (is_below_wall_tops && (is_cramped || subject_is_in_maze(view))) {
        return hover(helicam, &view->level->maze, boom.head, yaw, pitch, seconds);
    }
    return helicam_follow_low(helicam, view, yaw, pitch, seconds);
}
