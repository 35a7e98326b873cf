/* What a match that is being played leaves on disk: its replay, and its saved games. */
#include "client/screens/playing.h"
#include "client/vault.h"
#include "os/file.h"
#include "ui/words.h"

enum {
    AUTOSAVE_PERIOD_TICKS = 3 * 60 * TICKS_PER_SECOND,
    /* So that a run of quick loads does not push the real replays out. */
    SHORTEST_KEPT_TICKS = 5 * TICKS_PER_SECOND,
};

static Caption caption_now(const Playing *playing) {
    Caption caption = caption_of(playing->match, playing->player);
    if (playing->title) caption_set_text(caption.title, playing->title);
    return caption;
}

void playing_start_recording(Playing *playing, App *app) {
    PlayingFiles *files = &playing->files;
    Diag faults = {0};
    files->saved_tick = -1;
    files->first_tick = files->autosaved_tick = match_ticks(playing->match);
    if (app->desc.vault && !playing->ready.is_replay) {
        vault_prune_replays(app->desc.vault);
        const char *path = vault_fresh_path(&playing->arena, app->desc.vault, DRAWER_REPLAYS);
        Caption caption = caption_now(playing);
        if (folder_make_for(path, &faults)) files->recorder = recorder_start(path, &caption, playing->match, &faults);
        if (files->recorder) files->replay_path = path;
    }
    console_set_faults(&app->console, TOPIC_FILES, &faults);
}

void playing_finish_files(Playing *playing, App *app) {
    PlayingFiles *files = &playing->files;
    Diag faults = {0};
    saver_wait(&files->saver);
    saver_poll(&files->saver, &app->faults);
    if (!files->recorder) return;
    recorder_finish(files->recorder, playing->match, &faults);
    files->recorder = NULL;
    if (!playing->stopped && match_ticks(playing->match) - files->first_tick < SHORTEST_KEPT_TICKS)
        file_remove(files->replay_path, &faults);
    if (faults.count) console_set_faults(&app->console, TOPIC_FILES, &faults);
}

bool playing_can_save(const Playing *playing, const App *app) {
    return app->desc.vault && !playing->ready.match && !playing->over && !playing->stopped;
}

void playing_save(Playing *playing, App *app, SaveKind kind) {
    Arena scratch = {0};
    const char *vault = app->desc.vault;
    saver_wait(&playing->files.saver);
    const char *path = kind == SAVE_QUICK  ? vault_path(&scratch, vault, DRAWER_SAVES, QUICK_SAVE_NAME)
                       : kind == SAVE_AUTO ? vault_autosave_path(&scratch, vault)
                                           : vault_fresh_path(&scratch, vault, DRAWER_SAVES);
    Match *match = client_borrow(playing->client);
    Caption caption = caption_now(playing);
    ClientState state = client_state(playing->client, &scratch);
    saver_start(&playing->files.saver, match, &caption, &state, path);
    client_give_back(playing->client, match, playing_looks(playing, app));
    playing->files.saving = kind;
    playing->files.saved_tick = -1;
    arena_free(&scratch);
}

static void quick_load(Playing *playing, App *app) {
    Arena scratch = {0};
    const char *path = vault_path(&scratch, app->desc.vault, DRAWER_SAVES, QUICK_SAVE_NAME);
    saver_wait(&playing->files.saver);
    if (file_exists(path))
        playing_enter_saved(app, &(SavedPlan){.path = path});
    else
        console_tell(&app->console, TR_LATER("There is no quick save yet"), app->ui.seconds);
    arena_free(&scratch);
}

static void take_keys(Playing *playing, App *app, const Input *world) {
    for (const InputEvent *event = world->events; event < world->events + world->event_count; event++) {
        Action action =
            event->kind == INPUT_KEY ? bindings_action(&app->settings.bindings, (Key)event->key) : ACTION_NONE;
        if (action == ACTION_QUICK_LOAD) quick_load(playing, app);
        if (action == ACTION_QUICK_SAVE && playing_can_save(playing, app)) playing_save(playing, app, SAVE_QUICK);
    }
}

void playing_tend_files(Playing *playing, App *app, const Input *world) {
    PlayingFiles *files = &playing->files;
    if (files->recorder && recorder_has_failed(files->recorder) && !files->recorder_fault_told) {
        Diag fault = {0};
        diag_error(&fault, (Where){.file = files->replay_path}, "the recording has stopped; the disk may be full");
        console_set_faults(&app->console, TOPIC_FILES, &fault);
        files->recorder_fault_told = true;
    }
    if (!app->desc.vault || playing->ready.match) return;
    Diag faults = {0};
    if (saver_poll(&files->saver, &faults)) {
        console_set_faults(&app->console, TOPIC_FILES, &faults);
        if (!faults.count) files->saved_tick = files->saver.game.caption.tick;
        if (!faults.count && files->saving != SAVE_AUTO)
            console_tell(&app->console, TR_LATER("Game saved"), app->ui.seconds);
    }
    take_keys(playing, app, world);
    /* A try-out from the editor is not worth an autosave's place. */
    if (playing->news.tick - files->autosaved_tick < AUTOSAVE_PERIOD_TICKS || app_can_return(app) ||
        !playing_can_save(playing, app))
        return;
    files->autosaved_tick = playing->news.tick;
    playing_save(playing, app, SAVE_AUTO);
}
