#include "render/frame_builder.h"

#include "render/canvas.h"
#include "render/units/buildings.h"

#include <string.h>

/* A body and a turret, their shadows, and a load or what is yet to be built. */
enum { INSTANCES_PER_UNIT = 6 };
/* Zoomed out past either limit, units become icons. */
enum { LEAST_PIXELS_TO_A_TILE = 6, MAX_TILES_DOWN_THE_SCREEN = 160 };

/* No screen has room for more models than this before they become icons. */
enum { MAX_MODELS_ON_SCREEN = 1 << 17 };

FrameBuilder *frame_builder_create(Arena *arena, const Surface *surface, const Visuals *visuals, int32_t capacity) {
    int32_t instances = capacity + view_site_capacity(capacity) + SCENE_MAX_GHOSTS;
    FrameBuilder *builder = ARENA_NEW(arena, FrameBuilder);
    Canvas *canvas = &builder->canvas;
    canvas->surface = surface;
    canvas->visuals = visuals;
    batches_init(&canvas->batches, arena, INSTANCES_PER_UNIT * int_min(instances, MAX_MODELS_ON_SCREEN),
                 canvas->visuals->model_count);
    canvas->sprites =
        sprites_make(arena, instances + view_projectile_capacity(capacity) + LIVE_EFFECTS_BUDGETS[QUALITY_HIGH]);
    army_init(&builder->army, arena, canvas, capacity);
    return builder;
}

/* When a replay seeks back, the running effects and animations belong to the future. */
static void reset_after_rewind(FrameBuilder *builder, const View *view) {
    if (view->tick < builder->tick) {
        memset(&builder->live_effects, 0, sizeof builder->live_effects);
        memset(builder->army.animations, 0, (size_t)view->capacity * sizeof *builder->army.animations);
    }
    builder->tick = view->tick;
}

void frame_builder_run(FrameBuilder *builder, const Scene *scene) {
    Canvas *canvas = &builder->canvas;
    reset_after_rewind(builder, scene->view);
    canvas_begin(canvas, scene);
    canvas->strategic_zoom =
        scene->eye->focus_scale < glm_max(LEAST_PIXELS_TO_A_TILE, scene->eye->height / MAX_TILES_DOWN_THE_SCREEN);
    batches_clear(&canvas->batches);
    sprites_clear(&canvas->sprites);

    /* Guides go first, so that they lie under the bars. */
    guides_collect(canvas);
    arcs_collect(canvas);
    army_collect(&builder->army, canvas);
    sites_collect(canvas, builder->army.icon_pixels);
    effects_collect(&builder->live_effects, canvas, builder->army.animations);
    batches_sort(&canvas->batches);
}
