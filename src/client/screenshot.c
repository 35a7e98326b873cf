#include "client/screenshot.h"

#include "client/controls/camera.h"
#include "render/renderer.h"

static Eye aim(const ScreenshotDesc *desc, const Surface *surface, const View *view) {
    Camera camera = camera_make(surface, desc->width, desc->height);
    if (desc->distance)
        camera_look_at(&camera, fixed_to_float(desc->focus.x), fixed_to_float(desc->focus.z),
                       fixed_to_float(desc->distance));
    else
        camera_find_army(&camera, view, desc->viewer);
    camera_orbit(&camera, glm_rad((float)desc->turn), desc->tilt ? glm_rad((float)desc->tilt) - camera.pitch : 0);
    return camera_eye(&camera);
}

/* Runs the match, and keeps the events, ripples, wrecks and stains that would still show at its end. */
static void run_up(const ScreenshotDesc *desc, const Surface *surface, Renderer *renderer, View *view, EventLog *log) {
    enum { SHOWN_TICKS = 2 * TICKS_PER_SECOND, MARKED_TICKS = 120 * TICKS_PER_SECOND };
    for (int32_t left = desc->ticks; left > 0; left--) {
        match_step(desc->match);
        if (desc->hook.ticked) desc->hook.ticked(desc->hook.self, desc->match);
        if (left > MARKED_TICKS) continue;
        match_view(desc->match, desc->viewer, view);
        int32_t old = log->count;
        event_log_add(log, view);
        Scene scene = {.view = view, .events = log->events + old, .event_count = log->count - old};
        if (left > SHOWN_TICKS) {
            renderer_note(renderer, &scene);
            event_log_clear(log);
            continue;
        }
        /* The last events are left to the frame that is drawn. */
        renderer_note(renderer, &(Scene){.view = view});
        Eye eye = aim(desc, surface, view);
        scene.eye = &eye;
        renderer_skip(renderer, &scene);
    }
    match_view(desc->match, desc->viewer, view);
}

const uint8_t *screenshot_draw(Arena *arena, const ScreenshotDesc *desc) {
    const Terrain *terrain = &match_level(desc->match)->terrain;
    View view = match_make_view(desc->match, arena);
    EventLog log = event_log_make(arena, &view);
    Surface surface = surface_make(arena, terrain);
    Renderer *renderer =
        renderer_create(arena, &(RendererDesc){painter_create(arena, desc->gpu), &surface, desc->visuals, view.capacity,
                                               .scenery = &match_level(desc->match)->scenery});
    run_up(desc, &surface, renderer, &view, &log);

    Eye eye = aim(desc, &surface, &view);
    Scene scene = {.eye = &eye,
                   .view = &view,
                   .lighting = &LIGHTING_DEFAULT,
                   .quality = desc->quality,
                   .interpolation = 1,
                   .events = log.events,
                   .event_count = log.count,
                   .overlay = desc->overlay};
    NavDebug nav_debug = match_answers_make(arena, desc->match).nav_debug;
    UnitId *army = ARENA_RAW_ARRAY(arena, UnitId, view.capacity);
    int32_t count = 0;
    for (int32_t row = 0; row < view.units.count; row++)
        if (view.units.player[row] == desc->overlay_player &&
            match_rules(desc->match)->types[view.units.type[row]].speed)
            army[count++] = view.units.id[row];
    if (desc->overlay != OVERLAY_OFF && count) {
        match_nav_debug(desc->match, desc->overlay_player, army, count, &nav_debug);
        scene.nav_debug = &nav_debug;
    }

    uint8_t *rgba = arena_alloc_raw(arena, (size_t)desc->width * (size_t)desc->height, 4);
    bool drawn = renderer_draw(renderer, &scene) && gpu_read_pixels(desc->gpu, rgba);
    renderer_destroy(renderer);
    return drawn ? rgba : NULL;
}
