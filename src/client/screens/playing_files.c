/* What a match that is being played leaves on disk: its replay, and its saved games. */
#include "client/screens/playing.h"
#include "client/vault.h"
#include "os/clock.h"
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
    caption.match_id = playing->files.match_id;
    return caption;
}

void playing_start_recording(Playing *playing, App *app) {
    PlayingFiles *files = &playing->files;
    Diag faults = {0};
    files->first_tick = files->autosaved_tick = match_ticks(playing->match);
    files->saved_path = playing->saved.path;
    files->saved_tick = files->saved_path ? files->first_tick : -1;
    if (!files->match_id) files->match_id = (uint64_t)clock_calendar_ns() + (uint64_t)app->match_count;
    if (app->desc.vault && !playing->ready.is_replay) {
        vault_prune_replays(app->desc.vault);
        /* A host's server writes autosaves too. */
        if (playing->ready.party) vault_prune_autosaves(app->desc.vault);
        const char *path = vault_fresh_path(&playing->arena, app->desc.vault, DRAWER_REPLAYS);
        Caption caption = caption_now(playing);
        if (folder_make_for(path, &faults)) files->recorder = recorder_start(path, &caption, playing->match, &faults);
        if (files->recorder) files->replay_path = path;
    }
    console_set_faults(&app->console, TOPIC_FILES, &faults);
}

/* False if no save has ended since the last call. */
static bool poll_writer(Playing *playing, App *app, Diag *faults) {
    PlayingFiles *files = &playing->files;
    int fault_count = faults->count;
    if (!save_writer_poll(&files->writer, faults)) return false;
    if (faults->count > fault_count) return true;
    files->saved_tick = files->writer.game.caption.tick;
    if (files->saving == SAVE_AUTO) vault_prune_autosaves(app->desc.vault);
    return true;
}

void playing_finish_files(Playing *playing, App *app) {
    PlayingFiles *files = &playing->files;
    Diag faults = {0};
    save_writer_wait(&files->writer);
    poll_writer(playing, app, &app->faults);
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
    PlayingFiles *files = &playing->files;
    const char *vault = app->desc.vault;
    save_writer_wait(&files->writer);
    if (kind == SAVE_QUICK && !vault_free_quick_save(vault, files->match_id, &app->faults)) return;
    Arena scratch = {0};
    const char *path = kind == SAVE_QUICK  ? vault_path(&scratch, vault, DRAWER_SAVES, QUICK_SAVE_NAME)
                       : kind == SAVE_AUTO ? vault_autosave_path(&scratch, vault, files->match_id)
                                           : vault_fresh_path(&scratch, vault, DRAWER_SAVES);
    Match *match = client_borrow(playing->client);
    Caption caption = caption_now(playing);
    ClientState state = client_state(playing->client, &scratch);
    save_writer_start(&files->writer, match, &caption, client_state_encode(&state, &scratch), path);
    client_give_back(playing->client, match, playing_looks(playing, app));
    files->saving = kind;
    files->saved_tick = -1;
    files->saved_change_count = client_change_count(playing->client);
    files->saved_path = arena_format(&playing->arena, "%s", path);
    arena_free(&scratch);
}

bool playing_is_saved(const Playing *playing) {
    const PlayingFiles *files = &playing->files;
    return files->saved_tick >= playing->news.tick &&
           files->saved_change_count == client_change_count(playing->client) && file_exists(files->saved_path);
}

/* A try-out from the editor is not worth an autosave. */
static bool can_autosave(const Playing *playing, const App *app) {
    return playing_can_save(playing, app) && !app_can_return(app);
}

/* It does not ask, since the system closes the window in the same way when it shuts down. */
void playing_save_on_exit(Playing *playing, App *app) {
    if (app->quit && !playing->files.given_up && can_autosave(playing, app) && client_change_count(playing->client) &&
        !playing_is_saved(playing))
        playing_save(playing, app, SAVE_AUTO);
}

void playing_quick_load(Playing *playing, App *app) {
    playing_enter_saved(
        app, &(SavedPlan){.path = vault_path(&playing->arena, app->desc.vault, DRAWER_SAVES, QUICK_SAVE_NAME)});
}

static void offer_quick_load(Playing *playing, App *app) {
    Arena scratch = {0};
    const char *vault = app->desc.vault;
    save_writer_wait(&playing->files.writer);
    if (!file_exists(vault_path(&scratch, vault, DRAWER_SAVES, QUICK_SAVE_NAME)))
        console_tell(&app->console, TR_LATER("There is no quick save yet"), app->ui.seconds);
    else if (!playing_has_stakes(playing) || vault_has_quick_save_of(vault, playing->files.match_id))
        playing_quick_load(playing, app);
    else if (app->depth == 1)
        pause_ask_quick_load(app, playing);
    arena_free(&scratch);
}

static void take_keys(Playing *playing, App *app, const Input *world) {
    for (const InputEvent *event = world->events; event < world->events + world->event_count; event++) {
        Action action =
            event->kind == INPUT_KEY ? bindings_action(&app->settings.bindings, (Key)event->key) : ACTION_NONE;
        if (action == ACTION_QUICK_LOAD) offer_quick_load(playing, app);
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
    if (poll_writer(playing, app, &faults)) {
        console_set_faults(&app->console, TOPIC_FILES, &faults);
        if (!faults.count && files->saving != SAVE_AUTO)
            console_tell(&app->console, TR_LATER("Game saved"), app->ui.seconds);
    }
    take_keys(playing, app, world);
    if (playing->news.tick - files->autosaved_tick < AUTOSAVE_PERIOD_TICKS || !can_autosave(playing, app)) return;
    files->autosaved_tick = playing->news.tick;
    playing_save(playing, app, SAVE_AUTO);
}
