/* The effects that are under way. Each is thinned or refused as it starts, by how busy the screen is, so that none
 * flickers afterward and a frame's cost is bounded. */
#pragma once

#include "render/debris.h"

/* What is refused first as the screen gets busy, so that there is room left for deaths. */
typedef enum Urgency { URGENCY_TRAIL, URGENCY_SHOT } Urgency;

enum { MOST_PLAYS = 4096, MOST_STAINS = 256 };

/* One effect, without those that it starts. */
typedef struct Play {
    const Effect *effect;
    Source source;
    double begins, ends;
    int32_t count; /* of the particles that it shows */
    int32_t cost;
} Play;

/* Zeroed, it is empty. Stains outlast the rest by far, so they are apart, and there the oldest gives way. */
typedef struct Plays {
    Play brief[MOST_PLAYS], stains[MOST_STAINS];
    int32_t count, next_stain;
    int32_t load;         /* the cost of all that are brief */
    int32_t trailed_tick; /* the last that projectiles have left their trails for */
    Debris debris;
} Plays;

/* In particles, of which a big one counts as several. */
extern const int32_t PLAYS_BUDGETS[QUALITY_COUNT];

/* Drops those that are over. */
void plays_expire(Plays *plays, const Canvas *canvas);
bool plays_have_room(const Plays *plays, const Canvas *canvas, Urgency urgency);
/* An effect, or NULL, and all that it starts. `scale` is as canvas_scale_at gives it for the source. */
void plays_start(Plays *plays, const Canvas *canvas, const Effect *effect, const Source *source, double seconds,
                 float scale);
void plays_add(Plays *plays, Canvas *canvas);
