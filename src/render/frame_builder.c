#include "render/frame_builder.h"

#include "render/canvas.h"
#include "render/effects/dust.h"
#include "render/units/buildings.h"

#include <string.h>

/* A body and a turret, their shadows, and a load or what is yet to be built. */
enum { INSTANCES_PER_UNIT = 6 };
/* Zoomed out past either limit, units become icons. */
enum { LEAST_PIXELS_TO_A_TILE = 6, MAX_TILES_DOWN_THE_SCREEN = 160 };

/* No screen has room for more models than this before they become icons. */
enum { MAX_MODELS_ON_SCREEN = 1 << 17 };
/* Room for remains, walls' arms and the particles that are models. */
enum { OTHER_INSTANCES = 1 << 14 };

FrameBuilder *frame_builder_create(Arena *arena, const Surface *surface, const Visuals *visuals, int32_t capacity) {
    int32_t instances = capacity + view_site_capacity(capacity) + SCENE_MAX_GHOSTS;
    FrameBuilder *builder = ARENA_NEW(arena, FrameBuilder);
    Canvas *canvas = &builder->canvas;
    canvas->surface = surface;
    canvas->visuals = visuals;
    canvas->unfinished = ARENA_ARRAY(arena, UnfinishedSite, capacity);
    batches_init(&canvas->batches, arena,
                 INSTANCES_PER_UNIT * int_min(instances, MAX_MODELS_ON_SCREEN) + OTHER_INSTANCES,
                 canvas->visuals->model_count);
    canvas->sprites =
        sprites_make(arena, instances + view_projectile_capacity(capacity) + LIVE_EFFECTS_BUDGETS[QUALITY_HIGH]);
    army_init(&builder->army, arena, canvas, capacity);
    walls_init(&builder->walls, arena, canvas);
    return builder;
}

/* When a replay seeks back, the running effects and animations belong to the future. When it turns to another player's
 * view, they would tell what that one never saw. A spectator may see it all. */
static void forget_other_views(FrameBuilder *builder, const View *view) {
    if (view->tick < builder->tick || (builder->tick && view->player != builder->viewer && view->player != SPECTATOR)) {
        memset(&builder->live_effects, 0, sizeof builder->live_effects);
        memset(builder->army.animations, 0, (size_t)view->capacity * sizeof *builder->army.animations);
        memset(builder->canvas.unfinished, 0, (size_t)view->capacity * sizeof *builder->canvas.unfinished);
    }
    builder->tick = view->tick;
    builder->viewer = view->player;
}

void frame_builder_note(FrameBuilder *builder, const Scene *scene) {
    const View *view = scene->view;
    forget_other_views(builder, view);
    builder->canvas.scene = scene;
    builder->canvas.now = scene_seconds(scene);
    for (const ViewDetail *detail = view->details; detail < view->details + view->detail_count; detail++)
        site_note_progress(&builder->canvas, detail);
    effects_start_unseen(&builder->live_effects, &builder->canvas, builder->army.animations);
}

void frame_builder_run(FrameBuilder *builder, const Scene *scene) {
    Canvas *canvas = &builder->canvas;
    forget_other_views(builder, scene->view);
    canvas_begin(canvas, scene);
    canvas->strategic_zoom =
        scene->eye->focus_scale < glm_max(LEAST_PIXELS_TO_A_TILE, scene->eye->height / MAX_TILES_DOWN_THE_SCREEN);
    batches_clear(&canvas->batches);
    sprites_clear(&canvas->sprites);

    animations_note_acts(builder->army.animations, canvas);
    effects_start(&builder->live_effects, canvas, builder->army.animations);
    /* Stains lie under the guides, and the guides under the bars. */
    stains_add(&builder->live_effects.stains, canvas);
    guides_collect(canvas);
    arcs_collect(canvas);
    army_collect(&builder->army, canvas);
    sites_collect(canvas, builder->army.icon_pixels);
    walls_collect(&builder->walls, canvas);
    dust_throw(&builder->live_effects, canvas, builder->army.nearby, builder->army.nearby_count);
    effects_add(&builder->live_effects, canvas);
    batches_sort(&canvas->batches);
}
