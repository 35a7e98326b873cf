/* `myriad check`: every error in a game, a level or a script. */

#include "cli/subcommands.h"
#include "project/game.h"
#include "ui/language.h"

#ifdef MYRIAD_GRAPHICS
#include "asset/model_load.h"
#include "asset/sound.h"
#include "client/files/font_file.h"
#include "client/files/icon.h"
#include "client/files/unused_files.h"
#include "client/interface_art.h"
#include "rules/interface_rules.h"

static void inspect_model(void *textures, const GameFolder *game, const ModelBook *book, PlacedName name, Diag *diag) {
    SCOPED Arena scratch = {0};
    model_load(&scratch, &(ModelSource){game, book, textures, NULL}, name, diag);
}

static void inspect_sound(Arena *scratch, const GameFile *file, Diag *diag) {
    (void)scratch;
    sound_check(file->path, diag);
}

static void inspect_track(Arena *scratch, const GameFile *file, Diag *diag) {
    (void)scratch;
    track_check(file->path, diag);
}

static void inspect_icon(Arena *scratch, const GameFile *file, Diag *diag) {
    icon_load(scratch, file->path, &(Image){0}, diag);
}

static void inspect_picture(Arena *scratch, const GameFile *file, Diag *diag) {
    image_read(scratch, file->path, INTERFACE_PICTURE_MAX_SIDE, "a picture", &(Image){0}, diag);
}

static void inspect_font(Arena *scratch, const GameFile *file, Diag *diag) {
    typeface_close(font_file_open(scratch, file, diag));
}

static void inspect_cursor(Arena *scratch, const GameFile *file, Diag *diag) {
    image_read(scratch, file->path, CURSOR_MAX_SIDE, "a cursor", &(Image){0}, diag);
}
#endif

static void inspect_language(Arena *scratch, const GameFile *file, Diag *diag) {
    FileContents text;
    if (file_read(scratch, file->path, TEXT_MAX_SIZE, &text, diag))
        language_parse(scratch, file->path, text.bytes, text.size, &(Language){0}, diag);
}

bool check_is_clean(Arena *arena, const char *path, const char *game, Diag *diag) {
    GameCheckDesc desc = {path, game, game_default_folder(arena, diag), .language = inspect_language};
#ifdef MYRIAD_GRAPHICS
    TextureStore textures = {.home = arena};
    desc.model = (ModelChecker){&textures, inspect_model};
    desc.sound = inspect_sound;
    desc.track = inspect_track;
    desc.icon = inspect_icon;
    desc.picture = inspect_picture;
    desc.font = inspect_font;
    desc.cursor = inspect_cursor;
#endif
    const char *errors = desc.default_folder ? game_check_run(arena, &desc) : "";
    (void)fputs(errors, stderr);
    return desc.default_folder && !errors[0];
}

/* An error may hide the use of a file, and a build without graphics does not see what a model reads. */
static bool check_and_note_unused(CliContext *cli, const char *path, Diag *diag) {
    FileReads reads = {.paths.arena = &cli->arena};
    file_list_reads(&reads);
    bool clean = check_is_clean(&cli->arena, path, cli->game, diag);
    file_list_reads(NULL);
#ifdef MYRIAD_GRAPHICS
    GameFolder game;
    /* The default game has files for the games that build on it. */
    if (clean && folder_exists(path) && !file_is_same(path, game_default_folder(&cli->arena, diag)) &&
        game_open(&cli->arena, path, &game, diag))
        (void)fputs(unused_files_notes(&cli->arena, &game, &reads), stderr);
#endif
    return clean;
}

bool check_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    const Flag flags[] = {flag_game(cli)};
    const Usage usage = {"PATH",
                         "Reports every error in a game's folder, a level or a Lua script, and notes unused files.",
                         flags, COUNT_OF(flags)};
    const char *path = options_parse(argc, argv, &usage);
    return check_and_note_unused(cli, path, diag);
}
