/* `myriad edit`: a level in the editor. */
#include "cli/desktop.h"
#include "cli/subcommands.h"
#include "project/game.h"

/* A level of the base game is opened as a copy in the game's own folder. */
static bool find_level(Wiring *wiring, const char *name, LevelFileDesc *desc, Diag *diag) {
    Arena *arena = &wiring->arena;
    const GameFolder *game = &wiring->folder;
    desc->path = game_find_level(arena, game, name, diag);
    if (!desc->path) return false;
    if (!file_exists(name) && game->base && file_is_within(desc->path, game->base)) {
        desc->model = desc->path;
        desc->path = path_join(arena, game->own, path_join(arena, "levels", path_name(desc->model)));
        return folder_make_for(desc->path, diag);
    }
    const char *folder = path_folder(arena, desc->path);
    return folder_exists(folder) || diag_error(diag, (Where){.file = desc->path},
                                               "there is no folder `%s` to save it in; make that first", folder);
}

static bool open_level(Wiring *wiring, const char *name, Size size, LevelFile *file, Diag *diag) {
    LevelFileDesc desc = {.width = size.width ? size.width : EDITOR_USUAL_SIDE,
                          .depth = size.height ? size.height : EDITOR_USUAL_SIDE};
    if (!find_level(wiring, name, &desc, diag)) return false;
    if (size.width && (desc.model || file_exists(desc.path)))
        return diag_error(diag, (Where){.file = desc.path},
                          "--size is for a new level, but this one exists; leave it out, and resize in the editor");
    /* A level that exists is still worth looking at, and can be saved under another name. */
    Diag unwritable = {0};
    bool is_new = !desc.model && !file_exists(desc.path);
    if (!file_can_write(desc.path, is_new ? diag : &unwritable) && is_new) return false;
    if (unwritable.count) (void)fprintf(stderr, "%s: warning: this cannot be written; save it elsewhere\n", desc.path);
    return level_file_open(file, &desc, diag);
}

bool edit_main(int argc, char **argv, Diag *diag) {
    LevelFile file = {0};
    Desktop desktop = {.edited = &file};
    Wiring *wiring = &desktop.wiring;
    Size size = {0};
    Flag window = flag_window_size(&desktop);
    window.name = "window";
    window.help = "the window's size (default: 1280x720)";
    const Flag flags[] = {
        flag_size("of a new map, in tiles (default: 128x128)", MAX_MAP_SIDE, &size),
        window,
        flag_gpu(&desktop.graphics),
        flag_validate(&desktop.graphics),
        flag_game(wiring),
        flag_seed(wiring),
        flag_threads(wiring),
        flag_kernel(wiring),
    };
    const Usage usage = {"LEVEL", "Opens a level in the editor. One that does not exist yet starts as a blank map.",
                         flags, COUNT_OF(flags)};
    wiring->operand = options_parse(argc, argv, &usage);

    bool done = wiring_load_rules(wiring, diag) && open_level(wiring, wiring->operand, size, &file, diag) &&
                wiring_start_machine(wiring, diag) && desktop_run(&desktop, NULL, diag);
    level_file_close(&file);
    wiring_free(wiring);
    return done;
}
