/* `myriad edit`: a level in the editor. */
#include "cli/gui.h"
#include "cli/subcommands.h"
#include "project/game.h"

/* A level of the base game is opened as a copy in the game's own folder. */
static bool find_level(CliContext *cli, const char *name, LevelFileDesc *desc, Diag *diag) {
    Arena *arena = &cli->arena;
    const GameFolder *game = &cli->folder;
    desc->path = game_find_level(arena, game, name, diag);
    if (!desc->path) return false;
    if (!file_exists(name) && game->base && file_is_within(desc->path, game->base)) {
        desc->template_path = desc->path;
        desc->path = path_join(arena, game->own, path_join(arena, "levels", path_name(desc->template_path)));
        return folder_make_for(desc->path, diag);
    }
    const char *folder = path_folder(arena, desc->path);
    return folder_exists(folder) || diag_error(diag, (Where){.file = desc->path},
                                               "there is no folder `%s` to save it in; make that first", folder);
}

static bool open_level(CliContext *cli, const char *name, Size size, LevelFile *file, Diag *diag) {
    LevelFileDesc desc = {.width = size.width ? size.width : EDITOR_DEFAULT_SIDE,
                          .depth = size.height ? size.height : EDITOR_DEFAULT_SIDE};
    if (!find_level(cli, name, &desc, diag)) return false;
    if (size.width && (desc.template_path || file_exists(desc.path)))
        return diag_error(diag, (Where){.file = desc.path},
                          "--size is for a new level, but this one exists; leave it out, and resize in the editor");
    /* A level that exists is still worth looking at, and can be saved under another name. */
    Diag unwritable = {0};
    bool is_new = !desc.template_path && !file_exists(desc.path);
    if (!file_can_write(desc.path, is_new ? diag : &unwritable) && is_new) return false;
    if (unwritable.count) (void)fprintf(stderr, "%s: warning: this cannot be written; save it elsewhere\n", desc.path);
    return level_file_open(file, &desc, diag);
}

bool edit_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    LevelFile file = {0};
    Gui gui = {.cli = cli, .edited = &file};
    Size size = {0};
    Flag window = flag_window_size(&gui);
    window.name = "window";
    window.help = "the window's size (default: 1280x720)";
    const Flag flags[] = {
        flag_size("of a new map, in tiles (default: 128x128)", MAX_MAP_SIDE, &size),
        window,
        flag_gpu(&gui.graphics),
        flag_adapter(&gui.graphics),
        flag_validate(&gui.graphics),
        flag_game(cli),
        flag_seed(cli),
        flag_threads(cli),
        flag_kernel(cli),
    };
    const Usage usage = {"LEVEL", "Opens a level in the editor. One that does not exist yet starts as a blank map.",
                         flags, COUNT_OF(flags)};
    cli->operand = options_parse(argc, argv, &usage);

    bool done = cli_load_rules(cli, diag) && open_level(cli, cli->operand, size, &file, diag) &&
                cli_start_machine(cli, diag) && gui_run(&gui, NULL, diag);
    level_file_close(&file);
    return done;
}
