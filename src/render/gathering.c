#include "render/gathering.h"

#include "render/arcs.h"
#include "render/guides.h"
#include "render/sites.h"

/* A body and a turret, their shadows, and a load or what is yet to be built. */
enum { INSTANCES_PER_FIGURE = 6 };
/* Any more, and figures become icons however fine the screen is. */
enum { LEAST_PIXELS_TO_A_TILE = 6, MOST_TILES_DOWN_THE_SCREEN = 160 };
#include <string.h>

/* No screen has room for more figures than this before they become icons. */
enum { MOST_FIGURES = 1 << 17 };

Gathering *gathering_create(Arena *arena, const Surface *surface, const Looks *looks, int32_t capacity) {
    int32_t figures = capacity + view_site_capacity(capacity) + SCENE_MAX_GHOSTS;
    Gathering *gathering = ARENA_NEW(arena, Gathering);
    Canvas *canvas = &gathering->canvas;
    canvas->surface = surface;
    canvas->looks = looks;
    batches_init(&canvas->batches, arena, INSTANCES_PER_FIGURE * int_min(figures, MOST_FIGURES));
    canvas->sprites = sprites_make(arena, figures + view_projectile_capacity(capacity) + PLAYS_BUDGETS[QUALITY_HIGH]);
    army_init(&gathering->army, arena, canvas, capacity);
    return gathering;
}

/* When a replay goes back, what was under way is yet to happen. */
static void forget_the_future(Gathering *gathering, const View *view) {
    if (view->tick < gathering->tick) {
        memset(&gathering->plays, 0, sizeof gathering->plays);
        memset(gathering->army.motions, 0, (size_t)view->capacity * sizeof *gathering->army.motions);
    }
    gathering->tick = view->tick;
}

void gathering_run(Gathering *gathering, const Scene *scene) {
    Canvas *canvas = &gathering->canvas;
    forget_the_future(gathering, scene->view);
    canvas_begin(canvas, scene);
    canvas->afar =
        scene->eye->focus_scale < glm_max(LEAST_PIXELS_TO_A_TILE, scene->eye->height / MOST_TILES_DOWN_THE_SCREEN);
    batches_clear(&canvas->batches);
    sprites_clear(&canvas->sprites);

    /* Guides go first, so that they lie under the bars. */
    guides_gather(canvas);
    arcs_gather(canvas);
    army_gather(&gathering->army, canvas);
    sites_gather(canvas, gathering->army.icon_pixels);
    effects_gather(&gathering->plays, canvas, gathering->army.motions);
    batches_sort(&canvas->batches);
}
