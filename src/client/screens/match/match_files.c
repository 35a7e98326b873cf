/* What a running match writes to disk: its replay, and its saved games. */
#include "client/files/save_folder.h"
#include "client/screens/match/match_screen.h"
#include "os/clock.h"
#include "ui/words.h"

enum {
    AUTOSAVE_PERIOD_TICKS = 3 * 60 * TICKS_PER_SECOND,
    /* So that a run of quick loads does not push the real replays out. */
    SHORTEST_KEPT_TICKS = 5 * TICKS_PER_SECOND,
};

static SaveHeader save_header_now(const MatchScreen *screen) {
    SaveHeader header = save_header_of(screen->session.match, screen->player);
    if (screen->title) save_header_set_text(header.title, screen->title);
    header.match_id = screen->files.match_id;
    return header;
}

void match_screen_start_recording(MatchScreen *screen, App *app) {
    MatchFiles *files = &screen->files;
    Diag errors = {0};
    files->first_tick = files->autosaved_tick = match_ticks(screen->session.match);
    files->saved_path = screen->plan.save_path;
    files->saved_tick = files->saved_path ? files->first_tick : -1;
    if (!files->match_id) files->match_id = (uint64_t)clock_calendar_ns() + (uint64_t)app->match_count;
    if (app->desc.save_folder && !screen->plan.driven.is_replay) {
        save_folder_prune_replays(app->desc.save_folder);
        /* A host's server writes autosaves too. */
        if (screen->session.net) save_folder_prune_autosaves(app->desc.save_folder);
        const char *path = save_folder_fresh_path(&screen->arena, app->desc.save_folder, SAVE_FOLDER_REPLAYS);
        SaveHeader header = save_header_now(screen);
        if (folder_make_for(path, &errors))
            files->recorder = recorder_start(path, &header, screen->session.match, &errors);
        if (files->recorder) files->replay_path = path;
    }
    console_set_errors(&app->console, TOPIC_FILES, &errors);
}

/* False if no save has ended since the last call. */
static bool poll_writer(MatchScreen *screen, App *app, Diag *errors) {
    MatchFiles *files = &screen->files;
    int error_count = errors->count;
    if (!save_writer_poll(&files->writer, errors)) return false;
    if (errors->count > error_count) return true;
    files->saved_tick = files->writer.game.header.tick;
    if (files->saving == SAVE_AUTO) save_folder_prune_autosaves(app->desc.save_folder);
    return true;
}

void match_screen_finish_files(MatchScreen *screen, App *app) {
    MatchFiles *files = &screen->files;
    Diag errors = {0};
    save_writer_wait(&files->writer);
    poll_writer(screen, app, &app->errors);
    if (!files->recorder) return;
    recorder_finish(files->recorder, screen->session.match, &errors);
    files->recorder = NULL;
    if (screen->phase != PHASE_STOPPED && match_ticks(screen->session.match) - files->first_tick < SHORTEST_KEPT_TICKS)
        file_remove(files->replay_path, &errors);
    if (errors.count) console_set_errors(&app->console, TOPIC_FILES, &errors);
}

bool match_screen_can_save(const MatchScreen *screen, const App *app) {
    return app->desc.save_folder && !screen->plan.driven.match && !match_screen_is_over(screen) &&
           screen->phase != PHASE_STOPPED;
}

void match_screen_save(MatchScreen *screen, App *app, SaveKind kind) {
    MatchFiles *files = &screen->files;
    const char *save_folder = app->desc.save_folder;
    save_writer_wait(&files->writer);
    if (kind == SAVE_QUICK && !save_folder_free_quick_save(save_folder, files->match_id, &app->errors)) return;
    SCOPED Arena scratch = {0};
    const char *path = kind == SAVE_QUICK  ? save_folder_path(&scratch, save_folder, SAVE_FOLDER_SAVES, QUICK_SAVE_NAME)
                       : kind == SAVE_AUTO ? save_folder_autosave_path(&scratch, save_folder, files->match_id)
                                           : save_folder_fresh_path(&scratch, save_folder, SAVE_FOLDER_SAVES);
    Match *match = runner_borrow(screen->runner);
    SaveHeader header = save_header_now(screen);
    save_writer_start(&files->writer, match, &header, client_state_encode(&screen->session.state, &scratch), path);
    runner_give_back(screen->runner, match);
    files->saving = kind;
    files->saved_tick = -1;
    files->saved_change_count = screen->session.change_count;
    files->saved_path = arena_format(&screen->arena, "%s", path);
}

bool match_screen_is_saved(const MatchScreen *screen) {
    const MatchFiles *files = &screen->files;
    return files->saved_tick >= screen->session.report.view->tick &&
           files->saved_change_count == screen->session.change_count && file_exists(files->saved_path);
}

/* A playtest from the editor is not worth an autosave. */
static bool can_autosave(const MatchScreen *screen, const App *app) {
    return match_screen_can_save(screen, app) && !app_can_return(app);
}

/* The player is not asked, since the system closes the window in the same way when it shuts down. */
void match_screen_save_on_exit(MatchScreen *screen, App *app) {
    if (app->quit && !screen->files.given_up && screen->session.change_count && can_autosave(screen, app) &&
        !match_screen_is_saved(screen))
        match_screen_save(screen, app, SAVE_AUTO);
}

void match_screen_poll_files(MatchScreen *screen, App *app) {
    MatchFiles *files = &screen->files;
    if (files->recorder && recorder_has_failed(files->recorder) && !files->recorder_error_told) {
        Diag error = {0};
        diag_error(&error, (Where){.file = files->replay_path}, "the recording has stopped; the disk may be full");
        console_set_errors(&app->console, TOPIC_FILES, &error);
        files->recorder_error_told = true;
    }
    if (!app->desc.save_folder || screen->plan.driven.match) return;
    Diag errors = {0};
    if (poll_writer(screen, app, &errors)) {
        console_set_errors(&app->console, TOPIC_FILES, &errors);
        if (!errors.count && files->saving != SAVE_AUTO)
            console_tell(&app->console, TR_LATER("Game saved"), app->ui.seconds);
    }
    if (screen->session.report.view->tick - files->autosaved_tick < AUTOSAVE_PERIOD_TICKS || !can_autosave(screen, app))
        return;
    files->autosaved_tick = screen->session.report.view->tick;
    match_screen_save(screen, app, SAVE_AUTO);
}
