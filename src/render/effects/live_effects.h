/* The effects that are under way. Each is thinned or refused as it starts, by how busy the screen is, so that none
 * flickers afterward and a frame's cost is bounded. */
#pragma once

#include "render/effects/debris.h"

/* What is refused first as the screen gets busy, so that there is room left for deaths. */
typedef enum Urgency { URGENCY_TRAIL, URGENCY_SHOT } Urgency;

enum { MOST_LIVE_EFFECTS = 4096, MOST_STAINS = 256 };

/* One effect, without those that it starts. */
typedef struct LiveEffect {
    const Effect *effect;
    EffectSource source;
    double begins, ends;
    int32_t count; /* of the particles that it shows */
    int32_t cost;
} LiveEffect;

/* Zeroed, it is empty. Stains outlast the rest by far, so they are apart, and there the oldest gives way. */
typedef struct LiveEffects {
    LiveEffect brief[MOST_LIVE_EFFECTS], stains[MOST_STAINS];
    int32_t count, next_stain;
    int32_t load;         /* the cost of all that are brief */
    int32_t trailed_tick; /* the last that projectiles have left their trails for */
    Debris debris;
} LiveEffects;

/* In particles, of which a big one counts as several. */
extern const int32_t LIVE_EFFECTS_BUDGETS[QUALITY_COUNT];

/* Drops those that are over. */
void live_effects_expire(LiveEffects *live_effects, const Canvas *canvas);
bool live_effects_have_room(const LiveEffects *live_effects, const Canvas *canvas, Urgency urgency);
/* An effect, or NULL, and all that it starts. `scale` is as canvas_scale_at gives it for the source. */
void live_effects_start(LiveEffects *live_effects, const Canvas *canvas, const Effect *effect,
                        const EffectSource *source, double seconds, float scale);
void live_effects_add(LiveEffects *live_effects, Canvas *canvas);
