#include "render/terrain/ripples.h"

#include "render/terrain/ground_fields.h"

/* The share of a wave's height that each step keeps. */
#define KEEP 0.984F
/* Evens out neighbours' speeds, which takes away waves so short that they would show the grid. */
#define VISCOSITY 0.008F
/* Lower waves are flushed to zero, since denormal numbers are slow. */
#define LOWEST 1e-6F

enum {
    STRAY_TILES = 6,
    /* Waves die toward the window's rim, or it would throw them back as a shore does. */
    RIM_CELLS = 4 * RIPPLE_CELLS_PER_TILE,
    /* By then the highest wave is too low for a texel. */
    STEPS_TO_CALM = 360,
};

typedef float RippleGrid[RIPPLE_SIDE][RIPPLE_SIDE];

Ripples *ripples_create(Arena *arena, const Grid *water) {
    Ripples *ripples = ARENA_NEW(arena, Ripples);
    ripples->water = water;
    ripples->changed = true;
    return ripples;
}

/* What was at (x + east, z + south) is then at (x, z). */
static void shift(RippleGrid sheet, int32_t east, int32_t south) {
    for (int32_t i = 0; i < RIPPLE_SIDE; i++) {
        int32_t z = south > 0 ? i : RIPPLE_SIDE - 1 - i;
        float row[RIPPLE_SIDE] = {0};
        if (z + south >= 0 && z + south < RIPPLE_SIDE && int_abs(east) < RIPPLE_SIDE)
            memcpy(&row[int_max(-east, 0)], &sheet[z + south][int_max(east, 0)],
                   (size_t)(RIPPLE_SIDE - int_abs(east)) * sizeof *row);
        memcpy(sheet[z], row, sizeof row);
    }
}

static float keep_at(const Ripples *ripples, int32_t x, int32_t z) {
    /* Further than this from one half, a whole tile is on one side of the shore. */
    enum { SHORE_BAND = 96 };
    Tile tile = {ripples->corner.x + x / RIPPLE_CELLS_PER_TILE, ripples->corner.z + z / RIPPLE_CELLS_PER_TILE};
    int32_t inward = int_min(int_min(x, RIPPLE_SIDE - 1 - x), int_min(z, RIPPLE_SIDE - 1 - z));
    if (!inward || !grid_contains(ripples->water, tile.x, tile.z)) return 0;
    int wetness = *grid_at(ripples->water, tile.x, tile.z) - 128;
    if (wetness < -SHORE_BAND) return 0;
    if (wetness < SHORE_BAND &&
        ground_field_at(ripples->water, (float)ripples->corner.x + ((float)x + 0.5F) / RIPPLE_CELLS_PER_TILE,
                        (float)ripples->corner.z + ((float)z + 0.5F) / RIPPLE_CELLS_PER_TILE) < 0.5F)
        return 0;
    float outward = (float)int_max(RIM_CELLS - inward, 0) / RIM_CELLS;
    return KEEP - 0.15F * outward * outward;
}

static void find_water(Ripples *ripples) {
    ripples->has_water = false;
    for (int32_t z = 0; z < RIPPLE_SIDE; z++) {
        ripples->wet[z].from = ripples->wet[z].to = 0;
        for (int32_t x = 0; x < RIPPLE_SIDE; x++) {
            ripples->keeps[z][x] = keep_at(ripples, x, z);
            if (ripples->keeps[z][x] == 0) {
                ripples->heights[0][z][x] = ripples->heights[1][z][x] = 0;
                continue;
            }
            if (!ripples->wet[z].to) ripples->wet[z].from = x;
            ripples->wet[z].to = x + 1;
            ripples->has_water = true;
        }
    }
}

void ripples_follow(Ripples *ripples, float x, float z) {
    Tile corner = {(int32_t)x - RIPPLE_TILES / 2, (int32_t)z - RIPPLE_TILES / 2};
    Tile moved = {corner.x - ripples->corner.x, corner.z - ripples->corner.z};
    if (ripples->placed && int_max(int_abs(moved.x), int_abs(moved.z)) <= STRAY_TILES) return;
    ripples->placed = true;
    ripples->corner = corner;
    if (ripples->lively_steps) {
        for (int i = 0; i < 2; i++)
            shift(ripples->heights[i], moved.x * RIPPLE_CELLS_PER_TILE, moved.z * RIPPLE_CELLS_PER_TILE);
        ripples->changed = true;
    }
    find_water(ripples);
}

static vec2s in_cells(const Ripples *ripples, float x, float z) {
    return glms_vec2_scale((vec2s){{x - (float)ripples->corner.x, z - (float)ripples->corner.z}},
                           RIPPLE_CELLS_PER_TILE);
}

/* Whether a place is on water, and in the window. */
static bool ripples_reach(const Ripples *ripples, float x, float z) {
    vec2s cell = in_cells(ripples, x, z);
    if (cell.x < 0 || cell.x >= RIPPLE_SIDE || cell.y < 0 || cell.y >= RIPPLE_SIDE) return false;
    return ripples->keeps[(int32_t)cell.y][(int32_t)cell.x] > 0;
}

void ripples_press(Ripples *ripples, float x, float z, float radius, float depth) {
    /* The heap reaches out to twice the hollow's radius, and holds as much as the hollow lacks. */
    float reach = 2 * glm_max(radius * RIPPLE_CELLS_PER_TILE, 1.5F);
    vec2s centre = glms_vec2_subs(in_cells(ripples, x, z), 0.5F);
    TileBox box = {(int32_t)(centre.x - reach), (int32_t)(centre.y - reach), (int32_t)(centre.x + reach) + 1,
                   (int32_t)(centre.y + reach) + 1};
    box = grid_clip(&(Grid){RIPPLE_SIDE, .depth = RIPPLE_SIDE}, box, 0);
    for (int32_t row = box.z0; row < box.z1; row++)
        for (int32_t column = box.x0; column < box.x1; column++) {
            float out = glms_vec2_distance2((vec2s){{(float)column, (float)row}}, centre) / (reach * reach);
            if (out >= 1 || ripples->keeps[row][column] == 0) continue;
            float was = ripples->heights[ripples->present][row][column];
            float height =
                glm_clamp(was - depth * (1 - 4 * out) * (1 - out) * (1 - out), -RIPPLE_HIGHEST, RIPPLE_HIGHEST);
            /* Changing both the present and the old heights leaves the water's speed as it was. */
            for (int i = 0; i < 2; i++) ripples->heights[i][row][column] += height - was;
            ripples->lively_steps = STEPS_TO_CALM;
            ripples->changed = true;
        }
}

/* How far a cell is below the mean of its neighbours, times four. */
static float sag(const float *cell) {
    return cell[-1] + cell[1] + cell[-RIPPLE_SIDE] + cell[RIPPLE_SIDE] - 4 * cell[0];
}

/* Land holds its cells level, and that is what throws a wave back. */
void ripples_step(Ripples *ripples) {
    const float tension = RIPPLE_SPEED * RIPPLE_SPEED * RIPPLE_CELLS_PER_TILE * RIPPLE_CELLS_PER_TILE;
    if (!ripples->lively_steps) return;
    ripples->changed = true;
    if (!--ripples->lively_steps) {
        memset(ripples->heights, 0, sizeof ripples->heights);
        return;
    }
    /* A row of the old sheet gives way to the new one once the row after it no longer needs it. */
    float rows[2][RIPPLE_SIDE];
    for (int32_t z = 1; z < RIPPLE_SIDE; z++) {
        const float *now = ripples->heights[ripples->present][z];
        float *old = ripples->heights[!ripples->present][z];
        for (int32_t x = ripples->wet[z].from, to = ripples->wet[z].to; x < to; x++) {
            float keep = ripples->keeps[z][x];
            float next =
                keep * (2 * now[x] - keep * old[x] + (tension + VISCOSITY) * sag(&now[x]) - VISCOSITY * sag(&old[x]));
            rows[z % 2][x] = fabsf(next) < LOWEST ? 0 : next;
        }
        for (int32_t x = ripples->wet[z - 1].from; x < ripples->wet[z - 1].to; x++)
            old[x - RIPPLE_SIDE] = rows[(z - 1) % 2][x];
    }
    ripples->present = !ripples->present;
}

/* From -1 to 1. */
static uint8_t texel_byte(float value) {
    return (uint8_t)(128 + int_clamp((int32_t)(value * INT8_MAX), -INT8_MAX, INT8_MAX));
}

static void draw_cells(const float *restrict cells, RippleTexel *restrict texels, int32_t count) {
    const float per_tile = RIPPLE_CELLS_PER_TILE / 2.0F;
    for (int32_t i = 0; i < count; i++) {
        const float *cell = &cells[i];
        texels[i].x = texel_byte((cell[1] - cell[-1]) * per_tile);
        texels[i].z = texel_byte((cell[RIPPLE_SIDE] - cell[-RIPPLE_SIDE]) * per_tile);
        texels[i].crest = texel_byte(-sag(cell) * (3 / RIPPLE_HIGHEST));
        texels[i].unused = 0;
    }
}

bool ripples_draw(Ripples *ripples) {
    if (!ripples->changed) return false;
    ripples->changed = false;
    memset(ripples->texels, texel_byte(0), sizeof ripples->texels);
    for (int32_t z = 0; z < RIPPLE_SIDE; z++) {
        int32_t x = ripples->wet[z].from;
        draw_cells(&ripples->heights[ripples->present][z][x], &ripples->texels[z][x], ripples->wet[z].to - x);
    }
    return true;
}

/* After a long frame the water loses time rather than make the next one longer. */
enum { MAX_STEPS = 3 };
/* The limit for each step. Water with more than this in it is all froth anyway. */
enum { MAX_PRESSES = 768 };
/* With fewer pixels to a tile than this, a ripple cannot be seen. */
enum { LEAST_SCALE = 6 };

/* Starts at a different unit in each step, so that all have their turn when there are too many. */
static void stir_with_units(const Wakes *wakes, const View *view, int32_t tick) {
    const ViewUnits *units = &view->units;
    Point corner = {wakes->ripples->corner.x * FIXED_ONE, wakes->ripples->corner.z * FIXED_ONE};
    int32_t start = (int32_t)((uint32_t)tick * 2654435761U % (uint32_t)int_max(units->count, 1));
    int presses = 0;
    for (int32_t i = start; i < start + units->count && presses < MAX_PRESSES; i++) {
        int32_t row = i < units->count ? i : i - units->count;
        Point at = units->at[row];
        if ((uint32_t)(at.x - corner.x) >= RIPPLE_TILES * FIXED_ONE ||
            (uint32_t)(at.z - corner.z) >= RIPPLE_TILES * FIXED_ONE)
            continue;
        const UnitType *type = &wakes->rules->types[units->type[row]];
        vec2s place = {{fixed_to_float(at.x), fixed_to_float(at.z)}};
        if (type->flies || type->footprint || units->order[row] == ORDER_INSIDE ||
            !ripples_reach(wakes->ripples, place.x, place.y))
            continue;
        vec2s was = {{fixed_to_float(units->was_at[row].x), fixed_to_float(units->was_at[row].z)}};
        /* A walking unit heaps the water up, and even a standing one sways a little. */
        float beat = sinf(0.38F * (float)((tick + unit_slot(units->id[row]) * 7) % 1500));
        float stride = glm_min(glms_vec2_distance(was, place), 0.15F);
        place = glms_vec2_add(place, glms_vec2_scale(glms_vec2_sub(place, was), (float)(tick - view->tick)));
        ripples_press(wakes->ripples, place.x, place.y, 0.5F * fixed_to_float(type->radius),
                      0.022F * beat - 0.8F * stride * (0.7F - beat));
        presses++;
    }
}

/* The radius of an event's splash, or 0 if it makes none. */
static float splash_of(const Rules *rules, const Event *event) {
    if (event->kind != EVENT_DEATH && event->kind != EVENT_IMPACT) return 0;
    if (event->kind == EVENT_DEATH) return fixed_to_float(rules->types[event->type].radius);
    return event->aloft ? 0 : 0.15F + 0.15F * fixed_to_float(rules->weapons[event->subject].splash);
}

static void stir_with_events(const Wakes *wakes, const Scene *scene) {
    int presses = 0;
    for (int32_t i = 0; i < scene->event_count && presses < MAX_PRESSES; i++) {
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
    for (int32_t behind = int_min(tick - wakes->tick, MAX_STEPS) - 1; behind >= 0; behind--) {
        if (stirs) stir_with_units(wakes, scene->view, tick - behind);
        ripples_step(wakes->ripples);
    }
    wakes->tick = tick;
}
