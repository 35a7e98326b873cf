/* The pool of running effects, with a particle budget. An effect is thinned or refused as it starts, by how busy the
 * screen is, so that none flickers afterward and a frame's cost is bounded. */
#pragma once

#include "render/effects/debris.h"
#include "render/effects/remains.h"
#include "render/effects/stains.h"
#include "render/units/animation.h"

/* What is refused first as the screen gets busy, so that there is room left for deaths. */
typedef enum Urgency { URGENCY_DUST, URGENCY_TRAIL, URGENCY_SHOT } Urgency;

enum { MAX_LIVE_EFFECTS = 4096 };

/* One running effect. The effects that it starts have their own. */
typedef struct LiveEffect {
    const Effect *effect;
    EffectSource source;
    double begins, ends;
    int32_t count; /* of the particles that it shows */
    int32_t cost;
} LiveEffect;

/* Zeroed, it is empty. Stains and remains last far longer than the rest, so they are kept apart. */
typedef struct LiveEffects {
    LiveEffect brief[MAX_LIVE_EFFECTS];
    int32_t count;
    int32_t load;         /* the cost of all that are brief */
    int32_t trailed_tick; /* the last tick for which projectiles laid trails */
    int32_t dusted_tick;  /* and for which units threw dust */
    Debris debris;
    Stains stains;
    Remains remains;
} LiveEffects;

/* In particles, of which a big one counts as several. */
extern const int32_t LIVE_EFFECTS_BUDGETS[QUALITY_COUNT];

/* Drops the effects that have ended. */
void live_effects_expire(LiveEffects *live, const Canvas *canvas);
bool live_effects_have_room(const LiveEffects *live, const Canvas *canvas, Urgency urgency);
/* Starts an effect, which may be NULL, and those in its `with` and `then`. `scale` is from canvas_scale_at; at 0, only
 * stains and remains start. */
void live_effects_start(LiveEffects *live, const Canvas *canvas, const Effect *effect, const EffectSource *source,
                        double seconds, float scale);
/* Adds all but the stains. */
void live_effects_add(LiveEffects *live, Canvas *canvas);

/* effects.c starts the visual effects of a view's events and projectiles: muzzle flashes, tracers, trails, impacts and
 * deaths. A view holds no event from under the fog of war, so nothing there shows. */

/* Starts the effects of the scene's events. `animations` are by unit_slot, and tell how a unit stood as it died. */
void effects_start(LiveEffects *live, const Canvas *canvas, const UnitAnimation *animations);
/* The same as if all were off the screen, so only stains and remains start. It reads no eye. */
void effects_start_unseen(LiveEffects *live, const Canvas *canvas, const UnitAnimation *animations);
/* Adds the projectiles, and all effects that still run but the stains. */
void effects_add(LiveEffects *live, Canvas *canvas);
