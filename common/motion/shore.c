#include "common/motion/shore.h"

#include "common/base/random.h"
#include "common/motion/props.h"

#include <assert.h>

enum {
    CROWD_COLUMNS = 9,
    CROWD_ROWS = 8,
    CROWD_SPACING = 3 * FIXED_ONE,
    CROWD_DISTANCE = 12 * FIXED_ONE,   // From the podium to the first row.
    STEP_SPREAD = 11 * FIXED_ONE / 10, // From a step's middle to those at its ends.
    // Any nearer to the top step, and a player beside it would be lifted on to it.
    STEP_SPREAD_INWARD = 4 * FIXED_ONE / 10,
    STEP_STAGGER = 7 * FIXED_ONE / 10,
};

static const Prop *const podium = &props[0];

static const Point ball_places[SHORE_BALLS] = {
    {FIXED(-35), FIXED(-1)},
    {FIXED(-21), FIXED(-3)},
    {FIXED(-46), FIXED(6)},
    {FIXED(-25), FIXED(31)},
};

Spot shore_arrival(int index) {
    assert(index >= 0);
    int column = index % CROWD_COLUMNS;
    int row = index / CROWD_COLUMNS % CROWD_ROWS;
    Point offset = {(column % 2 == 0 ? -column / 2 : column / 2 + 1) * CROWD_SPACING,
                    CROWD_DISTANCE + row * CROWD_SPACING};
    if (index >= CROWD_COLUMNS * CROWD_ROWS) {
        Random random = {(uint64_t)index};
        offset.x += random_between(&random, -CROWD_SPACING / 2, CROWD_SPACING / 2);
        offset.z += random_between(&random, -CROWD_SPACING / 2, CROWD_SPACING / 2);
    }
    return (Spot){.position = point_add(podium->place, offset),
                  .yaw = (Angle)(point_yaw(offset) + HALF_TURN)};
}

Spot shore_winner(int rank) {
    assert(rank >= 0 && rank < SHORE_WINNERS);
    Box step = prop_box(podium, rank);
    return (Spot){.position = point_scale(point_add(step.low, step.high), 1, 2),
                  .height = step.top,
                  .yaw = (Angle)(podium->quarter_turns * QUARTER_TURN)};
}

Spot shore_winner_among(int rank, int index, int count) {
    assert(index >= 0 && index < count && count <= SHORE_STEP_ROOM);
    Spot spot = shore_winner(rank);
    if (count == 1) {
        return spot;
    }
    Fixed west = spot.position.x > podium->place.x ? STEP_SPREAD_INWARD : STEP_SPREAD;
    Fixed east = spot.position.x < podium->place.x ? STEP_SPREAD_INWARD : STEP_SPREAD;
    spot.position.x += (west + east) * index / (count - 1) - west;
    if (count > 2) {
        spot.position.z += index % 2 == 0 ? -STEP_STAGGER : STEP_STAGGER;
    }
    return spot;
}

Point shore_ball(int index) {
    assert(index >= 0 && index < SHORE_BALLS);
    return ball_places[index];
}

Spot shore_parking(void) {
    return (Spot){.position = {FIXED(-15), FIXED(-6)}, .yaw = HALF_TURN + QUARTER_TURN / 3};
}
