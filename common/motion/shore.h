// Where people and things are put on the shore. Every spot is clear of the props and the bounds.
#pragma once

#include "common/motion/dimensions.h"

enum { SHORE_WINNERS = 3, SHORE_BALLS = 4 };

typedef struct {
    Point position;
    Fixed height;
    Angle yaw;
} Spot;

// For any index from 0: rows that face the podium, filled from the front and the middle. A crowd
// that outgrows them stands in the gaps.
Spot shore_arrival(int index);

// On the podium, facing the crowd. Rank 0 is the winner.
Spot shore_winner(int rank);

Point shore_ball(int index);

Spot shore_parking(void);
