#include "render/effects/dust.h"

#include "render/noise.h"

const int32_t DUST_BUDGETS[QUALITY_COUNT] = {2, 12, 20};

/* Each of a few units has a turn this often. A tick gives this many turns for each cloud of its budget. */
enum { TURN_TICKS = 5, TURNS_TO_A_CLOUD = 4 };
/* After a long frame, dust is thrown no further back than this. */
enum { LONGEST_DUST_TICKS = 24 };
/* A unit slower than this share of its speed throws none. */
#define DUSTY_PACE 0.4F
/* How much larger than its unit's a crowd's cloud may be. */
#define LARGEST_CLOUD 3.0F

/* It is taken to have moved `back` ticks ago as it does now. False if it throws none. */
static bool throw_from(LiveEffects *live, const Canvas *canvas, const ScreenUnit *unit, int32_t back, float size) {
    const View *view = canvas->scene->view;
    const UnitType *type = unit->visual->type;
    Point at = view->units.at[unit->row];
    Point step = point_sub(at, view->units.was_at[unit->row]);
    float way = hypotf((float)step.x, (float)step.z);
    float pace = type->speed ? way * TICKS_PER_SECOND / (float)type->speed : 0;
    /* Far more than its speed is a teleport. */
    if (pace < DUSTY_PACE || pace > 8 || unit->scale < NEAR_SCALE) return false;
    at = (Point){at.x - (back + 1) * step.x, at.z - (back + 1) * step.z};
    Tile tile = tile_at(at);
    /* Dust in the fog would show where the unit came from. */
    if (!grid_contains(&canvas->surface->terrain->height, tile.x, tile.z) ||
        !bit_grid_get(&view->visible, tile.x, tile.z))
        return false;
    const Effect *effect =
        canvas->visuals->effect_bindings->moves[type->index][terrain_kind(canvas->surface->terrain, tile.x, tile.z)];
    if (!effect || view_detail(view, unit->id)->flags & UNIT_CLOAKED) return false;

    vec3s ahead = vector((float)step.x / way, 0, (float)step.z / way);
    vec3s feet = unit->visual->altitude > 0 ? visual_feet(unit->visual, canvas->surface, at, at, 0)
                                            : surface_at(canvas->surface, at);
    EffectSource source = {.at = vector_step(feet, ahead, -0.7F * unit->visual->radius),
                           .aim = ahead,
                           .radius = glm_min(size * unit->visual->radius, glm_max(unit->visual->radius, 1.2F)),
                           .colour = canvas_colour_of(canvas, unit),
                           .seed = (int32_t)((uint32_t)unit->id * 8191U + (uint32_t)(view->tick - back))};
    live_effects_start(live, canvas, effect, &source, (double)(view->tick - 1 - back) / TICKS_PER_SECOND, unit->scale);
    return true;
}

static void throw_in_tick(LiveEffects *live, const Canvas *canvas, const ScreenUnit *units, int32_t count,
                          int32_t back) {
    int32_t tick = canvas->scene->view->tick - back;
    int32_t left = DUST_BUDGETS[canvas->scene->quality];
    int32_t stride = int_max(TURN_TICKS, count / (TURNS_TO_A_CLOUD * left) + 1);
    int32_t turns = (count + stride - 1) / stride;
    float size = glm_clamp(sqrtf((float)count / (float)(TURN_TICKS * left)), 1, LARGEST_CLOUD);
    /* Each tick starts elsewhere, or the budget would all go to one side of the screen. */
    int32_t first = (int32_t)(noise_white(tick, 0, 0) * (float)turns);
    int32_t offset = stride > TURN_TICKS ? (int32_t)(noise_white(tick, 1, 0) * (float)stride) : tick % stride;
    for (int32_t turn = 0; turn < turns && left > 0 && live_effects_have_room(live, canvas, URGENCY_DUST); turn++) {
        int32_t index = (first + turn) % turns * stride + offset;
        if (index < count) left -= throw_from(live, canvas, &units[index], back, size);
    }
}

void dust_throw(LiveEffects *live, const Canvas *canvas, const ScreenUnit *units, int32_t count) {
    int32_t now = canvas->scene->view->tick;
    int32_t ticks = int_min(now - live->dusted_tick, LONGEST_DUST_TICKS);
    live->dusted_tick = now;
    if (canvas->strategic_zoom) return;
    for (int32_t back = 0; back < ticks; back++) throw_in_tick(live, canvas, units, count, back);
}
