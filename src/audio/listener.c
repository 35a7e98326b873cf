#include "audio/listener.h"

#include <math.h>

/* In reaches: a fight just off the screen is heard, faintly. */
#define EARSHOT 2.2F
/* In tiles: zooming in further than this makes nothing louder. */
#define CLOSE_REACH 12.0F
/* A sound in one ear alone is unpleasant in headphones. */
#define WIDEST_PAN 0.8F

Heard listener_hear(const Listener *listener, float x, float z) {
    float east = (x - listener->x) / listener->reach;
    float south = (z - listener->z) / listener->reach;
    float nearness = 1 - (east * east + south * south) / (EARSHOT * EARSHOT);
    if (nearness <= 0) return (Heard){0};
    float zoom = fminf(CLOSE_REACH / listener->reach, 1);
    float side = east * listener->right_x + south * listener->right_z;
    return (Heard){nearness * nearness * nearness * zoom, WIDEST_PAN * fmaxf(-1, fminf(side, 1))};
}
