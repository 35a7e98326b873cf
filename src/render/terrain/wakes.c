#include "render/terrain/wakes.h"

/* After a long frame the water loses time rather than make the next one longer. */
enum { MOST_STEPS = 3 };
/* In each step. Water with more than this in it is all froth anyway. */
enum { MOST_PRESSES = 768 };
/* With fewer pixels to a tile than this, a ripple cannot be seen. */
enum { LEAST_SCALE = 6 };

/* Takes them in a different order at each step, so that all have their turn when there are too many. */
static void stir_with_units(const Wakes *wakes, const View *view, int32_t tick) {
    const ViewUnits *units = &view->units;
    Point corner = {wakes->ripples->corner.x * FIXED_ONE, wakes->ripples->corner.z * FIXED_ONE};
    int32_t start = (int32_t)((uint32_t)tick * 2654435761U % (uint32_t)int_max(units->count, 1));
    int presses = 0;
    for (int32_t i = start; i < start + units->count && presses < MOST_PRESSES; i++) {
        int32_t row = i < units->count ? i : i - units->count;
        Point at = units->at[row];
        if ((uint32_t)(at.x - corner.x) >= RIPPLE_TILES * FIXED_ONE ||
            (uint32_t)(at.z - corner.z) >= RIPPLE_TILES * FIXED_ONE)
            continue;
        const UnitType *type = &wakes->rules->types[units->type[row]];
        vec2s place = {{fixed_to_float(at.x), fixed_to_float(at.z)}};
        if (type->flies || type->footprint || !ripples_reach(wakes->ripples, place.x, place.y)) continue;
        vec2s was = {{fixed_to_float(units->was_at[row].x), fixed_to_float(units->was_at[row].z)}};
        /* One that walks heaps the water up, and even one that stands sways a little. */
        float beat = sinf(0.38F * (float)((tick + unit_slot(units->id[row]) * 7) % 1500));
        float stride = glm_min(glms_vec2_distance(was, place), 0.15F);
        place = glms_vec2_add(place, glms_vec2_scale(glms_vec2_sub(place, was), (float)(tick - view->tick)));
        ripples_press(wakes->ripples, place.x, place.y, 0.5F * fixed_to_float(type->radius),
                      0.022F * beat - 0.8F * stride * (0.7F - beat));
        presses++;
    }
}

/* Its radius, or 0 if the event leaves the water alone. */
static float splash_of(const Rules *rules, const Event *event) {
    if (event->kind != EVENT_DEATH && event->kind != EVENT_IMPACT) return 0;
    const UnitType *type = &rules->types[event->type];
    if (event->kind == EVENT_DEATH) return fixed_to_float(type->radius);
    return event->aloft || !type->weapon ? 0 : 0.15F + 0.15F * fixed_to_float(type->weapon->splash);
}

static void stir_with_events(const Wakes *wakes, const Scene *scene) {
    int presses = 0;
    for (int32_t i = 0; i < scene->event_count && presses < MOST_PRESSES; i++) {
        const TimedEvent *timed = &scene->events[i];
        float radius = glm_min(splash_of(wakes->rules, &timed->event), 1);
        float x = fixed_to_float(timed->event.at.x);
        float z = fixed_to_float(timed->event.at.z);
        if (timed->tick <= wakes->tick || radius <= 0 || !ripples_reach(wakes->ripples, x, z)) continue;
        ripples_press(wakes->ripples, x, z, radius, 0.6F * radius);
        presses++;
    }
}

void wakes_advance(Wakes *wakes, const Scene *scene) {
    const Eye *eye = scene->eye;
    int32_t tick = scene->view->tick;
    bool near = eye->focus_scale >= LEAST_SCALE;
    vec3s focus = vector_step(eye->position, eye->forward, eye->focal / eye->focus_scale);
    if (near) ripples_follow(wakes->ripples, focus.x, focus.z);
    bool stirs = near && wakes->ripples->has_water;
    if (stirs) stir_with_events(wakes, scene);
    for (int32_t behind = int_min(tick - wakes->tick, MOST_STEPS) - 1; behind >= 0; behind--) {
        if (stirs) stir_with_units(wakes, scene->view, tick - behind);
        ripples_step(wakes->ripples);
    }
    wakes->tick = tick;
}
