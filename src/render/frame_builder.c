#include "render/frame_builder.h"

#include "render/guides.h"
#include "render/units/arcs.h"
#include "render/units/buildings.h"

/* A body and a turret, their shadows, and a load or what is yet to be built. */
enum { INSTANCES_PER_FIGURE = 6 };
/* Any more, and figures become icons however fine the screen is. */
enum { LEAST_PIXELS_TO_A_TILE = 6, MOST_TILES_DOWN_THE_SCREEN = 160 };
#include <string.h>

/* No screen has room for more figures than this before they become icons. */
enum { MOST_FIGURES = 1 << 17 };

FrameBuilder *frame_builder_create(Arena *arena, const Surface *surface, const Visuals *visuals, int32_t capacity) {
    int32_t instances = capacity + view_site_capacity(capacity) + SCENE_MAX_GHOSTS;
    FrameBuilder *frame_builder = ARENA_NEW(arena, FrameBuilder);
    Canvas *canvas = &frame_builder->canvas;
    canvas->surface = surface;
    canvas->visuals = visuals;
    batches_init(&canvas->batches, arena, INSTANCES_PER_FIGURE * int_min(instances, MOST_FIGURES));
    canvas->sprites =
        sprites_make(arena, instances + view_projectile_capacity(capacity) + LIVE_EFFECTS_BUDGETS[QUALITY_HIGH]);
    army_init(&frame_builder->army, arena, canvas, capacity);
    return frame_builder;
}

/* When a replay goes back, what was under way is yet to happen. */
static void forget_the_future(FrameBuilder *frame_builder, const View *view) {
    if (view->tick < frame_builder->tick) {
        memset(&frame_builder->live_effects, 0, sizeof frame_builder->live_effects);
        memset(frame_builder->army.animations, 0, (size_t)view->capacity * sizeof *frame_builder->army.animations);
    }
    frame_builder->tick = view->tick;
}

void frame_builder_run(FrameBuilder *frame_builder, const Scene *scene) {
    Canvas *canvas = &frame_builder->canvas;
    forget_the_future(frame_builder, scene->view);
    canvas_begin(canvas, scene);
    canvas->afar =
        scene->eye->focus_scale < glm_max(LEAST_PIXELS_TO_A_TILE, scene->eye->height / MOST_TILES_DOWN_THE_SCREEN);
    batches_clear(&canvas->batches);
    sprites_clear(&canvas->sprites);

    /* Guides go first, so that they lie under the bars. */
    guides_collect(canvas);
    arcs_collect(canvas);
    army_collect(&frame_builder->army, canvas);
    sites_collect(canvas, frame_builder->army.icon_pixels);
    effects_collect(&frame_builder->live_effects, canvas, frame_builder->army.animations);
    batches_sort(&canvas->batches);
}
