/* What a match that is being played leaves on disk: its replay, and its saved games. */
#include "client/files/save_folder.h"
#include "client/screens/match/match_screen.h"
#include "os/clock.h"
#include "os/file.h"
#include "ui/words.h"

enum {
    AUTOSAVE_PERIOD_TICKS = 3 * 60 * TICKS_PER_SECOND,
    /* So that a run of quick loads does not push the real replays out. */
    SHORTEST_KEPT_TICKS = 5 * TICKS_PER_SECOND,
};

static SaveHeader save_header_now(const MatchScreen *match_screen) {
    SaveHeader save_header = save_header_of(match_screen->match, match_screen->player);
    if (match_screen->title) save_header_set_text(save_header.title, match_screen->title);
    save_header.match_id = match_screen->files.match_id;
    return save_header;
}

void match_screen_start_recording(MatchScreen *match_screen, App *app) {
    MatchFiles *files = &match_screen->files;
    Diag errors = {0};
    files->first_tick = files->autosaved_tick = match_ticks(match_screen->match);
    files->saved_path = match_screen->saved.path;
    files->saved_tick = files->saved_path ? files->first_tick : -1;
    if (!files->match_id) files->match_id = (uint64_t)clock_calendar_ns() + (uint64_t)app->match_count;
    if (app->desc.save_folder && !match_screen->ready.is_replay) {
        save_folder_prune_replays(app->desc.save_folder);
        /* A host's server writes autosaves too. */
        if (match_screen->ready.net_client) save_folder_prune_autosaves(app->desc.save_folder);
        const char *path = save_folder_fresh_path(&match_screen->arena, app->desc.save_folder, SAVE_FOLDER_REPLAYS);
        SaveHeader save_header = save_header_now(match_screen);
        if (folder_make_for(path, &errors))
            files->recorder = recorder_start(path, &save_header, match_screen->match, &errors);
        if (files->recorder) files->replay_path = path;
    }
    console_set_errors(&app->console, TOPIC_FILES, &errors);
}

/* False if no save has ended since the last call. */
static bool poll_writer(MatchScreen *match_screen, App *app, Diag *errors) {
    MatchFiles *files = &match_screen->files;
    int error_count = errors->count;
    if (!save_writer_poll(&files->writer, errors)) return false;
    if (errors->count > error_count) return true;
    files->saved_tick = files->writer.game.save_header.tick;
    if (files->saving == SAVE_AUTO) save_folder_prune_autosaves(app->desc.save_folder);
    return true;
}

void match_screen_finish_files(MatchScreen *match_screen, App *app) {
    MatchFiles *files = &match_screen->files;
    Diag errors = {0};
    save_writer_wait(&files->writer);
    poll_writer(match_screen, app, &app->errors);
    if (!files->recorder) return;
    recorder_finish(files->recorder, match_screen->match, &errors);
    files->recorder = NULL;
    if (!match_screen->stopped && match_ticks(match_screen->match) - files->first_tick < SHORTEST_KEPT_TICKS)
        file_remove(files->replay_path, &errors);
    if (errors.count) console_set_errors(&app->console, TOPIC_FILES, &errors);
}

bool match_screen_can_save(const MatchScreen *match_screen, const App *app) {
    return app->desc.save_folder && !match_screen->ready.match && !match_screen->over && !match_screen->stopped;
}

void match_screen_save(MatchScreen *match_screen, App *app, SaveKind kind) {
    MatchFiles *files = &match_screen->files;
    const char *save_folder = app->desc.save_folder;
    save_writer_wait(&files->writer);
    if (kind == SAVE_QUICK && !save_folder_free_quick_save(save_folder, files->match_id, &app->errors)) return;
    Arena scratch = {0};
    const char *path = kind == SAVE_QUICK  ? save_folder_path(&scratch, save_folder, SAVE_FOLDER_SAVES, QUICK_SAVE_NAME)
                       : kind == SAVE_AUTO ? save_folder_autosave_path(&scratch, save_folder, files->match_id)
                                           : save_folder_fresh_path(&scratch, save_folder, SAVE_FOLDER_SAVES);
    Match *match = client_borrow(match_screen->client);
    SaveHeader save_header = save_header_now(match_screen);
    ClientState state = client_state(match_screen->client, &scratch);
    save_writer_start(&files->writer, match, &save_header, client_state_encode(&state, &scratch), path);
    client_give_back(match_screen->client, match, match_screen_visuals(match_screen, app));
    files->saving = kind;
    files->saved_tick = -1;
    files->saved_change_count = client_change_count(match_screen->client);
    files->saved_path = arena_format(&match_screen->arena, "%s", path);
    arena_free(&scratch);
}

bool match_screen_is_saved(const MatchScreen *match_screen) {
    const MatchFiles *files = &match_screen->files;
    return files->saved_tick >= match_screen->news.tick &&
           files->saved_change_count == client_change_count(match_screen->client) && file_exists(files->saved_path);
}

/* A try-out from the editor is not worth an autosave. */
static bool can_autosave(const MatchScreen *match_screen, const App *app) {
    return match_screen_can_save(match_screen, app) && !app_can_return(app);
}

/* It does not ask, since the system closes the window in the same way when it shuts down. */
void match_screen_save_on_exit(MatchScreen *match_screen, App *app) {
    if (app->quit && !match_screen->files.given_up && can_autosave(match_screen, app) &&
        client_change_count(match_screen->client) && !match_screen_is_saved(match_screen))
        match_screen_save(match_screen, app, SAVE_AUTO);
}

void match_screen_quick_load(MatchScreen *match_screen, App *app) {
    match_screen_enter_saved(app, &(SavedPlan){.path = save_folder_path(&match_screen->arena, app->desc.save_folder,
                                                                        SAVE_FOLDER_SAVES, QUICK_SAVE_NAME)});
}

static void offer_quick_load(MatchScreen *match_screen, App *app) {
    Arena scratch = {0};
    const char *save_folder = app->desc.save_folder;
    save_writer_wait(&match_screen->files.writer);
    if (!file_exists(save_folder_path(&scratch, save_folder, SAVE_FOLDER_SAVES, QUICK_SAVE_NAME)))
        console_tell(&app->console, TR_LATER("There is no quick save yet"), app->ui.seconds);
    else if (!match_screen_has_stakes(match_screen) ||
             save_folder_has_quick_save_of(save_folder, match_screen->files.match_id))
        match_screen_quick_load(match_screen, app);
    else if (app->depth == 1)
        pause_ask_quick_load(app, match_screen);
    arena_free(&scratch);
}

static void take_keys(MatchScreen *match_screen, App *app, const Input *world) {
    for (const InputEvent *event = world->events; event < world->events + world->event_count; event++) {
        Action action =
            event->kind == INPUT_KEY ? bindings_action(&app->settings.bindings, (Key)event->key) : ACTION_NONE;
        if (action == ACTION_QUICK_LOAD) offer_quick_load(match_screen, app);
        if (action == ACTION_QUICK_SAVE && match_screen_can_save(match_screen, app))
            match_screen_save(match_screen, app, SAVE_QUICK);
    }
}

void match_screen_tend_files(MatchScreen *match_screen, App *app, const Input *world) {
    MatchFiles *files = &match_screen->files;
    if (files->recorder && recorder_has_failed(files->recorder) && !files->recorder_error_told) {
        Diag error = {0};
        diag_error(&error, (Where){.file = files->replay_path}, "the recording has stopped; the disk may be full");
        console_set_errors(&app->console, TOPIC_FILES, &error);
        files->recorder_error_told = true;
    }
    if (!app->desc.save_folder || match_screen->ready.match) return;
    Diag errors = {0};
    if (poll_writer(match_screen, app, &errors)) {
        console_set_errors(&app->console, TOPIC_FILES, &errors);
        if (!errors.count && files->saving != SAVE_AUTO)
            console_tell(&app->console, TR_LATER("Game saved"), app->ui.seconds);
    }
    take_keys(match_screen, app, world);
    if (match_screen->news.tick - files->autosaved_tick < AUTOSAVE_PERIOD_TICKS || !can_autosave(match_screen, app))
        return;
    files->autosaved_tick = match_screen->news.tick;
    match_screen_save(match_screen, app, SAVE_AUTO);
}
