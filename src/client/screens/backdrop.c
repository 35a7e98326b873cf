#include "client/screens/screens.h"

#include "client/controls/camera.h"
#include "client/event_log.h"
#include "project/game.h"
#include "render/renderer.h"
#include "ui/paint.h"

#define LEVEL "menu.level"
#define DISTANCE 46.0F
#define PITCH 0.7F
#define SWAY 0.45F         /* radians to each side */
#define SWAY_SECONDS 70.0F /* there and back */
#define FADE_SECONDS 0.6
#define LONGEST_STEP_SECONDS 0.25

enum { ROUND_TICKS = 75 * TICKS_PER_SECOND, LINGER_TICKS = 3 * TICKS_PER_SECOND };

struct Backdrop {
    Arena arena;
    Level level;
    Surface surface;
    Camera camera;
    MatchDesc desc;
    Match *match;
    View view;
    EventLog log;
    Renderer *renderer;
    const Settings *settings;
    double last_seconds, seconds; /* the UI's at the last frame, and the backdrop's own */
    double ticks;                 /* into this round */
    int32_t end_tick;
};

static bool start_round(Backdrop *backdrop, Diag *errors) {
    match_destroy(backdrop->match);
    backdrop->desc.seed++;
    backdrop->match = match_create(&backdrop->desc, errors);
    backdrop->ticks = 0;
    backdrop->end_tick = ROUND_TICKS;
    return backdrop->match != NULL;
}

static bool load(Backdrop *backdrop, App *app, Diag *errors) {
    Arena *arena = &backdrop->arena;
    GameFile file;
    /* The backdrop uses no worker threads, since a match that is starting or ending may be using them. */
    backdrop->desc = (MatchDesc){&backdrop->level, app->desc.rules, .machine.kernels = app->desc.machine.kernels};
    if (!game_folder_has(app->desc.game, LEVEL) ||
        !game_folder_find(arena, app->desc.game, LEVEL, NOWHERE, &file, errors) ||
        !game_load_level(arena, file.path, &backdrop->level, errors) || !start_round(backdrop, errors))
        return false;

    const Terrain *terrain = &backdrop->level.terrain;
    backdrop->view = match_make_view(backdrop->match, arena);
    backdrop->log = event_log_make(arena, &backdrop->view);
    backdrop->surface = surface_make(arena, terrain);
    backdrop->camera = (Camera){.surface = &backdrop->surface, .pitch = PITCH};
    camera_look_at(&backdrop->camera, (float)terrain->width / 2, (float)terrain->depth / 2, DISTANCE);
    backdrop->settings = &app->settings;
    backdrop->renderer =
        renderer_create(arena, &(RendererDesc){app->painter, &backdrop->surface, app->visuals,
                                               .capacity = backdrop->view.capacity, &backdrop->level.scenery});
    return true;
}

Backdrop *backdrop_open(App *app, Diag *errors) {
    if (!app->painter || app->desc.rules->ui->menu_picture.path[0]) return NULL;
    Backdrop *backdrop = ARENA_NEW_OWNER(Backdrop);
    if (load(backdrop, app, errors)) return backdrop;
    backdrop_close(backdrop);
    return NULL;
}

void backdrop_close(Backdrop *backdrop) {
    if (!backdrop) return;
    if (backdrop->renderer) renderer_destroy(backdrop->renderer);
    match_destroy(backdrop->match);
    arena_free(&backdrop->arena);
}

static void run(Backdrop *backdrop, double now) {
    double step = fmin(now - backdrop->last_seconds, LONGEST_STEP_SECONDS);
    backdrop->last_seconds = now;
    backdrop->seconds += step;
    backdrop->ticks += step * TICKS_PER_SECOND;
    /* Making the match cannot fail, since it succeeded with the same level before. */
    if (backdrop->ticks >= backdrop->end_tick) start_round(backdrop, &(Diag){0});
    event_log_clear(&backdrop->log);
    while (match_ticks(backdrop->match) <= backdrop->ticks) {
        match_step(backdrop->match);
        match_view(backdrop->match, SPECTATOR, &backdrop->view);
        event_log_add(&backdrop->log, &backdrop->view);
    }
    if (match_winner(backdrop->match) != MATCH_UNDECIDED)
        backdrop->end_tick = int_min(backdrop->end_tick, backdrop->view.tick + LINGER_TICKS);
}

void backdrop_advance(Backdrop *backdrop, Ui *ui) {
    run(backdrop, ui->seconds);
    /* One round fades into the next. */
    double from_cut = fmin(backdrop->ticks, backdrop->end_tick - backdrop->ticks) / TICKS_PER_SECOND;
    if (from_cut < FADE_SECONDS)
        ui_box(ui, rect_inset(ui->screen, -2, -2), 0, colour_faded(THEME_WELL, (float)(1 - from_cut / FADE_SECONDS)));
}

bool backdrop_draw(Backdrop *backdrop, const DrawList *ui, int width, int height) {
    Camera *camera = &backdrop->camera;
    camera->width = width;
    camera->height = height;
    camera->yaw = SWAY * sinf((float)fmod(backdrop->seconds / SWAY_SECONDS, 1) * 2 * GLM_PIf);
    Eye eye = camera_eye(camera);
    return renderer_draw(backdrop->renderer,
                         &(Scene){.eye = &eye,
                                  .view = &backdrop->view,
                                  .lighting = &backdrop->settings->lighting,
                                  .quality = renderer_quality(backdrop->renderer, (Quality)backdrop->settings->quality),
                                  .interpolation = (float)fmod(backdrop->ticks, 1),
                                  .clock_seconds = backdrop->seconds,
                                  .events = backdrop->log.events,
                                  .event_count = backdrop->log.count,
                                  .ui = ui});
}
