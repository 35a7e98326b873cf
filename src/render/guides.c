#include "render/canvas.h"

#include "render/noise.h"

/* A ring that closes, and four arrows that follow it in. */
static void add_marker(const Surface *surface, const Eye *eye, Marker marker, Sprites *sprites) {
    vec3s at = surface_at(surface, marker.at);
    ScreenPoint point = eye_project(eye, at);
    if (marker.progress >= 1 || !eye_sees(eye, point, 1)) return;
    /* In pixels, so that it shows at any zoom. */
    float pixels = eye->height * glm_lerp(0.03F, 0.009F, sqrtf(marker.progress));
    float arrow = 0.009F * eye->height / point.scale;
    Colour colour = colour_faded(marker.colour, glm_min(3 * (1 - marker.progress), 1));
    Sprite ring = sprite_decal(SPRITE_RING, at, surface_slope(surface, at, 0.4F), pixels / point.scale, colour);
    ring.amount = 2.5F / pixels;
    sprites_add(sprites, SPRITES_TOP, ring);
    for (int side = 0; side < 4; side++) {
        vec3s out = heading_vector(GLM_PI_2f * ((float)side + 0.5F));
        sprites_add(sprites, SPRITES_TOP,
                    (Sprite){vector_step(at, out, 1.15F * pixels / point.scale + arrow), SPRITE_PENNANT,
                             glms_vec3_scale(out, -arrow), 0, vector(out.z * arrow, 0, -out.x * arrow), colour});
    }
}

static void add_nav_debug_line(const Surface *surface, const Eye *eye, NavDebugLine line, Sprites *sprites) {
    static const struct {
        Colour colour;
        float pixels;
    } STYLES[] = {
        [NAV_DEBUG_ROUTE] = {COLOUR_ALPHA(0xffe840, 150), 1},
        [NAV_DEBUG_AIM] = {COLOUR_ALPHA(0x40f0ff, 130), 1},
        [NAV_DEBUG_FIELD] = {COLOUR(0xffffff), 2},
        [NAV_DEBUG_SLOT] = {COLOUR(0xff50d8), 2},
    };
    vec3s from = surface_at(surface, line.from);
    vec3s to = surface_at(surface, line.to);
    ScreenPoint head = eye_project(eye, to);
    float scale = glm_max(head.scale, eye_project(eye, from).scale);
    if (scale <= 0) return;
    Colour colour = STYLES[line.kind].colour;
    float width = STYLES[line.kind].pixels / scale;
    if (!point_equal(line.from, line.to))
        sprites_add(sprites, SPRITES_TOP, sprite_streak(SPRITE_SOLID, eye, from, to, width, colour));
    if (line.kind != NAV_DEBUG_AIM && eye_sees(eye, head, 1))
        sprites_add(sprites, SPRITES_TOP, sprite_billboard(SPRITE_SOLID, eye, to, 1.3F * width, colour));
}

/* Lines thicken with the screen. */
static float line_pixels(const Eye *eye) {
    return glm_max(eye->height / 450, 1.2F);
}

static void add_line(Canvas *canvas, GuideLine line) {
    enum { MAX_PIECES = 96 };
    const float piece_pixels = 40;
    const Scene *scene = canvas->scene;
    vec3s last = surface_at(canvas->surface, line.to);
    float length = glms_vec3_distance(surface_at(canvas->surface, line.from), last);
    if (length < 0.05F) return;
    /* Pieces are laid from the far end, so that the dashes do not slide as a unit walks up the line. */
    float piece =
        glm_max(piece_pixels * glms_vec3_distance(scene->eye->position, last) / scene->eye->focal, length / MAX_PIECES);
    float phase = (float)fmod(1.5 * scene->clock_seconds, 1);
    for (int i = 0; (float)i * piece < length; i++) {
        vec3s at =
            surface_interpolate(canvas->surface, line.to, line.from, glm_min((float)(i + 1) * piece / length, 1));
        canvas_add_stroke(canvas, at, last, line_pixels(scene->eye), phase, line.colour, SPRITES_TOP);
        last = at;
    }
}

static void add_ring(Canvas *canvas, GuideRing ring) {
    float radius = fixed_to_float(ring.radius);
    canvas_add_circle(canvas, ring.at, radius, line_pixels(canvas->scene->eye), ring.colour, SPRITES_TOP);
    if (!ring.filled) return;
    Sprite disc = sprite_decal(SPRITE_RING, surface_at(canvas->surface, ring.at), glms_vec2_zero(), radius,
                               colour_faded(ring.colour, 0.2F));
    disc.amount = 1;
    sprites_add(&canvas->sprites, SPRITES_TOP, disc);
}

static void add_pin(Canvas *canvas, Pin pin) {
    const Eye *eye = canvas->scene->eye;
    vec3s at = surface_at(canvas->surface, pin.at);
    float scale = canvas_scale_at(canvas, at, 2);
    if (scale <= 0) return;
    float unit = 2.5F * line_pixels(eye) / scale;
    Sprite foot = sprite_decal(SPRITE_RING, at, glms_vec2_zero(), 1.2F * unit, pin.colour);
    foot.amount = 1;
    sprites_add(&canvas->sprites, SPRITES_TOP, foot);
    if (pin.shape != PIN_FLAG) return;
    canvas_add_stroke(canvas, at, vector_step(at, eye->up, 8 * unit), line_pixels(eye), -1, (Colour)COLOUR(0xffffff),
                      SPRITES_TOP);
    vec3s cloth = vector_step(vector_step(at, eye->up, 6.2F * unit), eye->right, 2.6F * unit);
    Sprite pennant = sprite_billboard(SPRITE_PENNANT, eye, cloth, 2.4F * unit, pin.colour);
    pennant.v = glms_vec3_scale(eye->up, 1.8F * unit);
    sprites_add(&canvas->sprites, SPRITES_TOP, pennant);
}

void guides_collect(Canvas *canvas) {
    const Scene *scene = canvas->scene;
    for (int i = 0; i < scene->marker_count; i++)
        add_marker(canvas->surface, scene->eye, scene->markers[i], &canvas->sprites);
    for (int i = 0; i < scene->ring_count; i++) add_ring(canvas, scene->rings[i]);
    for (int i = 0; i < scene->line_count; i++) add_line(canvas, scene->lines[i]);
    for (int i = 0; i < scene->pin_count; i++) add_pin(canvas, scene->pins[i]);
    if (scene->overlay != OVERLAY_ROUTES || !scene->nav_debug) return;
    for (int32_t i = 0; i < scene->nav_debug->line_count; i++)
        add_nav_debug_line(canvas->surface, scene->eye, scene->nav_debug->lines[i], &canvas->sprites);
}

typedef struct Arc {
    UnitId id, target;
    int32_t row;
} Arc;

/* Sorted by id. */
typedef struct Arcs {
    Arc items[MAX_ARCS];
    int32_t count;
} Arcs;

static bool is_marked(const Scene *scene, UnitId id) {
    return scene->hovered == id || scene_is_selected(scene, id);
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
        if (arc.target == NO_UNIT || units->order[row] == ORDER_INSIDE ||
            (arcs->count == MAX_ARCS && arc.id > arcs->items[MAX_ARCS - 1].id))
            continue;
        if (!is_marked(scene, arc.id) && !is_marked(scene, arc.target)) continue;
        if (!canvas_may_show(canvas, units->at[row]) || canvas_scale_at(canvas, top_of(canvas, row), 1) <= 0) continue;
        arcs->count = int_min(arcs->count + 1, MAX_ARCS);
        int32_t place = arcs->count - 1;
        for (; place && arcs->items[place - 1].id > arc.id; place--) arcs->items[place] = arcs->items[place - 1];
        arcs->items[place] = arc;
    }
}

static vec3s arc_point(vec3s from, vec3s to, float share) {
    float height = 0.3F + 0.16F * glms_vec3_distance(from, to);
    return vector_raised(glms_vec3_lerp(from, to, share), 4 * height * share * (1 - share));
}

/* A faint line, with a highlight that runs along it to an arrowhead. Many arcs are fainter than few. */
static void add_arc(Canvas *canvas, vec3s from, vec3s to, UnitId id, float strength) {
    enum { PIECES = 14 };
    static const Colour LINE = COLOUR(0xffa890);
    static const Colour HIGHLIGHT = COLOUR(0xffffff);
    const Eye *eye = canvas->scene->eye;
    float pixels = glm_max(eye->height / 400, 1.5F);
    float highlight = 1.4F * (float)fmod(1.1 * canvas->scene->clock_seconds + noise_white(id, 0, 0), 1);
    vec3s last = from;
    for (int piece = 1; piece <= PIECES; piece++) {
        float share = (float)piece / PIECES;
        float behind = highlight - share;
        float heat = glm_clamp_zo(behind < 0 ? 1 + behind * PIECES : 1 - behind / 0.35F);
        vec3s at = arc_point(from, to, share);
        Colour colour =
            colour_faded(colour_mix(LINE, HIGHLIGHT, heat), glm_lerp(strength * (0.6F + 0.4F * share), 1, heat));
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
    /* A hash filter rules most units out as victims with one look-up. */
    enum { FILTER_SIZE = 1024 };
    const Scene *scene = canvas->scene;
    const View *view = scene->view;
    if (canvas->strategic_zoom || (!scene->selected && scene->hovered == NO_UNIT)) return;
    Arcs arcs = {0};
    find_attackers(canvas, &arcs);
    bool wanted[FILTER_SIZE] = {0};
    for (int32_t i = 0; i < arcs.count; i++) wanted[(uint32_t)arcs.items[i].target % FILTER_SIZE] = true;
    float strength = glm_lerp(0.95F, 0.6F, (float)arcs.count / MAX_ARCS);
    for (int32_t row = 0; row < view->units.count && arcs.count; row++) {
        if (!wanted[(uint32_t)view->units.id[row] % FILTER_SIZE]) continue;
        for (const Arc *arc = arcs.items; arc < arcs.items + arcs.count; arc++)
            if (arc->target == view->units.id[row] &&
                view->teams[view->units.player[row]] != view->teams[view->units.player[arc->row]])
                add_arc(canvas, top_of(canvas, arc->row), top_of(canvas, row), arc->id, strength);
    }
}
