#include "render/units/arcs.h"

#include "render/noise.h"

typedef struct Arc {
    UnitId id, target;
    int32_t row;
} Arc;

/* By id. */
typedef struct Arcs {
    Arc items[MOST_ARCS];
    int32_t count;
} Arcs;

static bool is_marked(const Scene *scene, UnitId id) {
    return scene->hovered == id || (scene->selected && scene->selected[unit_slot(id)] == id);
}

static vec3s top_of(const Canvas *canvas, int32_t row) {
    const ViewUnits *units = &canvas->scene->view->units;
    const UnitVisual *visual = &canvas->visuals->visuals[units->type[row]];
    vec3s feet = visual_feet(visual, canvas->surface, units->was_at[row], units->at[row], canvas->scene->interpolation);
    return vector_raised(feet, 0.8F * visual->height);
}

static void find_attackers(const Canvas *canvas, Arcs *arcs) {
    const Scene *scene = canvas->scene;
    const ViewUnits *units = &scene->view->units;
    for (int32_t row = 0; row < units->count; row++) {
        Arc arc = {units->id[row], units->target[row], row};
        if (arc.target == NO_UNIT || (arcs->count == MOST_ARCS && arc.id > arcs->items[MOST_ARCS - 1].id)) continue;
        if (!is_marked(scene, arc.id) && !is_marked(scene, arc.target)) continue;
        if (!canvas_may_show(canvas, units->at[row]) || canvas_scale_at(canvas, top_of(canvas, row), 1) <= 0) continue;
        arcs->count = int_min(arcs->count + 1, MOST_ARCS);
        int32_t place = arcs->count - 1;
        for (; place && arcs->items[place - 1].id > arc.id; place--) arcs->items[place] = arcs->items[place - 1];
        arcs->items[place] = arc;
    }
}

static vec3s arc_point(vec3s from, vec3s to, float share) {
    float height = 0.3F + 0.16F * glms_vec3_distance(from, to);
    return vector_raised(glms_vec3_lerp(from, to, share), 4 * height * share * (1 - share));
}

/* A faint line, with a bright pulse that runs along it to an arrowhead. Many are fainter than few. */
static void add_arc(Canvas *canvas, vec3s from, vec3s to, UnitId id, float strength) {
    enum { PIECES = 14 };
    static const Colour LINE = COLOUR(0xffa890);
    static const Colour PULSE = COLOUR(0xffffff);
    const Eye *eye = canvas->scene->eye;
    float pixels = glm_max(eye->height / 400, 1.5F);
    float pulse = 1.4F * (float)fmod(1.1 * canvas->scene->clock_seconds + noise_white(id, 0, 0), 1);
    vec3s last = from;
    for (int piece = 1; piece <= PIECES; piece++) {
        float share = (float)piece / PIECES;
        float behind = pulse - share;
        float heat = glm_clamp_zo(behind < 0 ? 1 + behind * PIECES : 1 - behind / 0.35F);
        vec3s at = arc_point(from, to, share);
        Colour colour =
            colour_faded(colour_mix(LINE, PULSE, heat), glm_lerp(strength * (0.6F + 0.4F * share), 1, heat));
        canvas_add_stroke(canvas, last, at, pixels * (1 + 0.7F * heat), -1, colour, SPRITES_TOP);
        last = at;
    }
    float scale = canvas_scale_at(canvas, to, 1);
    if (scale <= 0) return;
    vec3s back = glms_vec3_normalize(glms_vec3_sub(arc_point(from, to, 0.95F), to));
    sprites_add(&canvas->sprites, SPRITES_TOP,
                sprite_streak(SPRITE_PENNANT, eye, vector_step(to, back, 8 * pixels / scale),
                              vector_step(to, back, -2 * pixels / scale), 7 * pixels / scale, LINE));
}

void arcs_collect(Canvas *canvas) {
    /* Most units are told from a victim by one look at this. */
    enum { FILTER_SIZE = 1024 };
    const Scene *scene = canvas->scene;
    const View *view = scene->view;
    if (canvas->afar || (!scene->selected && scene->hovered == NO_UNIT)) return;
    Arcs arcs = {0};
    find_attackers(canvas, &arcs);
    bool wanted[FILTER_SIZE] = {0};
    for (int32_t i = 0; i < arcs.count; i++) wanted[(uint32_t)arcs.items[i].target % FILTER_SIZE] = true;
    float strength = glm_lerp(0.95F, 0.6F, (float)arcs.count / MOST_ARCS);
    for (int32_t row = 0; row < view->units.count && arcs.count; row++) {
        if (!wanted[(uint32_t)view->units.id[row] % FILTER_SIZE]) continue;
        for (const Arc *arc = arcs.items; arc < arcs.items + arcs.count; arc++)
            if (arc->target == view->units.id[row] &&
                view->teams[view->units.player[row]] != view->teams[view->units.player[arc->row]])
                add_arc(canvas, top_of(canvas, arc->row), top_of(canvas, row), arc->id, strength);
    }
}
