/* `myriad pack`: a game as a folder that runs on its own, or as a static site. A pack is a *runtime*, which is the
 * engine as built for one system with the licences of all that is in it, and the baked game. */
#include "cli/commands/pack_folder.h"
#include "cli/commands/pack_windows.h"
#include "cli/options.h"
#include "cli/subcommands.h"
#include "client/files/icon.h"
#include "client/packs/bundle.h"
#include "client/packs/deferred_files.h"
#include "project/game.h"

#include <string.h>

enum { MAX_EXTRAS = 512 };

typedef enum PackKind { PACK_LINUX, PACK_WINDOWS, PACK_WEB, PACK_KINDS } PackKind;

static const struct {
    const char *folder; /* of the runtime, beside this program */
    const char *start;  /* the file there that starts it */
    const char *noun, *make;
} RUNTIMES[PACK_KINDS] = {
    [PACK_LINUX] = {"runtimes/linux", "myriad", "the program for Linux packs", "make"},
    [PACK_WINDOWS] = {"runtimes/windows", "myriad.exe", "the program for Windows packs", "make windows"},
    [PACK_WEB] = {"web", "index.html", "the browser client", "make web"},
};

typedef struct Pack {
    Arena *arena;
    const char *runtimes[PACK_KINDS];
    const char *title;
    Image icon;
    PackEntries game, files;
    int32_t room;
    const char *start; /* the file that players open */
    Diag *diag;
} Pack;

static bool add(Pack *pack, const char *folder, const char *name, Bytes contents) {
    if (pack->files.count == pack->room)
        return diag_error(pack->diag, NOWHERE, "the runtime has over %d files; build it again", MAX_EXTRAS);
    pack->files.items[pack->files.count++] = (PackEntry){path_join(pack->arena, folder, name), .contents = contents};
    return true;
}

static Bytes bytes_of_text(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static bool read_file(Pack *pack, const char *folder, const char *name, Bytes *contents) {
    FileContents file;
    if (!file_read(pack->arena, path_join(pack->arena, folder, name), PACK_FILE_MAX_BYTES, &file, pack->diag))
        return false;
    *contents = (Bytes){(const uint8_t *)file.bytes, file.size};
    return true;
}

/* Copies the files of one folder of a runtime, but for those whose names end with one of `skipped`. */
static bool add_folder(Pack *pack, PackKind kind, const char *into, const char *inner, const char *skipped) {
    const char *folder = path_join(pack->arena, pack->runtimes[kind], inner);
    FolderList list = {0};
    if (folder_exists(folder) && !folder_list(pack->arena, folder, &list, pack->diag)) return false;
    for (const char **name = list.names; name < list.names + list.count; name++) {
        Bytes contents;
        if (folder_exists(path_join(pack->arena, folder, *name)) || path_has_extension(*name, skipped)) continue;
        if (!read_file(pack, folder, *name, &contents) ||
            !add(pack, path_join(pack->arena, into, inner), *name, contents))
            return false;
    }
    return true;
}

static bool has_runtime(Pack *pack, PackKind kind) {
    return file_exists(path_join(pack->arena, pack->runtimes[kind], RUNTIMES[kind].start));
}

static bool add_icon(Pack *pack, const char *folder) {
    return !pack->icon.texels || add(pack, folder, GAME_ICON_PATH, image_encode(pack->arena, &pack->icon));
}

/* The page has the game's title before any script runs, for a link's preview and for search engines. */
static Bytes titled_page(Pack *pack, const char *page) {
    const char *start = strstr(page, "<title>");
    const char *end = start ? strstr(start, "</title>") : NULL;
    if (!end) return bytes_of_text(page);
    ByteWriter titled = {.arena = pack->arena};
    bytes_put(&titled, page, (size_t)(start - page) + strlen("<title>"));
    for (const char *at = pack->title; *at; at++) {
        const char *escaped = *at == '&' ? "&amp;" : *at == '<' ? "&lt;" : NULL;
        bytes_put(&titled, escaped ? escaped : at, escaped ? strlen(escaped) : 1);
    }
    bytes_put(&titled, end, strlen(end));
    return (Bytes){titled.bytes, titled.size};
}

/* The files of a site that differ from game to game. */
static bool add_own_site_files(Pack *pack, const char *folder) {
    const char *name = RUNTIMES[PACK_WEB].start;
    Bytes page;
    PackEntries bundled = pack->game;
    PackEntries deferred = deferred_files_split(pack->arena, &bundled);
    for (int32_t i = 0; i < deferred.count; i++)
        if (!add(pack, folder, deferred.items[i].name, deferred.items[i].contents)) return false;
    return read_file(pack, pack->runtimes[PACK_WEB], name, &page) &&
           add(pack, folder, name, titled_page(pack, (const char *)page.at)) && add_icon(pack, folder) &&
           add(pack, folder, BUNDLE_NAME, bundle_seal(pack->arena, bundled));
}

/* Only Myriad's own server has a use for the `.gz` files. */
static bool add_site(Pack *pack, const char *folder, bool with_gzip) {
    return add_folder(pack, PACK_WEB, folder, "", with_gzip ? ".html .png .bundle" : ".html .png .bundle .gz") &&
           add_folder(pack, PACK_WEB, folder, "licenses", "") && add_own_site_files(pack, folder);
}

static bool add_windows_program(Pack *pack, Bytes program) {
    pack->start = arena_format(pack->arena, "%s.exe", windows_file_name(pack->arena, pack->title));
    if (windows_program_brand(pack->arena, &program, pack->title, &pack->icon))
        return add(pack, "", pack->start, program);
    return diag_error(pack->diag, (Where){.file = pack->runtimes[PACK_WINDOWS]}, "%s is damaged; run `%s`",
                      RUNTIMES[PACK_WINDOWS].noun, RUNTIMES[PACK_WINDOWS].make);
}

/* The program keeps its name, which the manual's commands use, and a script has the game's. */
static bool add_linux_program(Pack *pack, Bytes program) {
    static const char SCRIPT[] = "#!/bin/sh\nexec \"$(dirname \"$(readlink -f \"$0\")\")/myriad\" \"$@\"\n";
    pack->start = arena_format(pack->arena, "%s.sh", windows_file_name(pack->arena, pack->title));
    bool added =
        add(pack, "", RUNTIMES[PACK_LINUX].start, program) && add(pack, "", pack->start, bytes_of_text(SCRIPT));
    for (int i = 1; added && i <= 2; i++) pack->files.items[pack->files.count - i].is_program = true;
    return added && add_folder(pack, PACK_LINUX, "", "lib", "");
}

/* A desktop pack has the browser client too, if that is built, so that friends can join its matches by a link. */
static bool add_desktop(Pack *pack, PackKind kind) {
    for (const PackEntry *file = pack->game.items; file < pack->game.items + pack->game.count; file++)
        add(pack, "game", file->name, file->contents);
    Bytes program;
    return add_icon(pack, "game") && read_file(pack, pack->runtimes[kind], RUNTIMES[kind].start, &program) &&
           (kind == PACK_WINDOWS ? add_windows_program : add_linux_program)(pack, program) &&
           add_folder(pack, kind, "", "licenses", "") && (!has_runtime(pack, PACK_WEB) || add_site(pack, "web", true));
}

static bool collect_files(Pack *pack, const char *folder) {
    GameFolder game;
    Rules *rules = ARENA_NEW(pack->arena, Rules);
    if ((folder_exists(folder) && !check_is_clean(pack->arena, folder, NULL, pack->diag)) ||
        !game_open(pack->arena, folder, &game, pack->diag) || !game_load_rules(pack->arena, &game, rules, pack->diag) ||
        !icon_of_game(pack->arena, &game, &pack->icon, pack->diag) ||
        !bundle_collect(pack->arena, &game, &pack->game, pack->diag))
        return false;
    pack->title = rules->game.label.title;
    pack->room = 2 * pack->game.count + MAX_EXTRAS;
    pack->files.items = ARENA_ARRAY(pack->arena, PackEntry, pack->room);
    return true;
}

/* A pack's own `game` folder is a game, but packing it in place would replace and remove its own sources. */
static bool check_not_source(Pack *pack, const char *game, const char *out) {
    const char *packed = path_join(pack->arena, out, "game");
    bool inside = !file_is_link(packed) && (file_is_same(game, packed) || file_is_within(game, packed));
    return !inside || diag_error(pack->diag, (Where){.file = out},
                                 "-o would replace the game that is being packed; choose another name");
}

/* `make web` gives the client its default game this way. */
static bool stock_client(Pack *pack, const char *game) {
    if (!collect_files(pack, game) || !add_own_site_files(pack, pack->runtimes[PACK_WEB])) return false;
    for (const PackEntry *file = pack->files.items; file < pack->files.items + pack->files.count; file++)
        if (!folder_make_for(file->name, pack->diag) ||
            !file_replace(file->name, file->contents.at, file->contents.size, pack->diag))
            return false;
    return true;
}

static bool make_pack(Pack *pack, const char *game, const char *out, PackKind kind) {
    const char *beside = folder_of_program(pack->arena, pack->diag);
    if (!beside) return false;
    for (int i = 0; i < PACK_KINDS; i++) pack->runtimes[i] = path_join(pack->arena, beside, RUNTIMES[i].folder);
    if (!has_runtime(pack, kind))
        return diag_error(pack->diag, (Where){.file = pack->runtimes[kind]}, "%s is not here; run `%s`",
                          RUNTIMES[kind].noun, RUNTIMES[kind].make);
    if (kind == PACK_WEB && file_is_same(out, pack->runtimes[kind])) return stock_client(pack, game);
    if (kind == PACK_WEB) pack->start = RUNTIMES[kind].start;
    return pack_folder_is_free(out, pack->diag) && check_not_source(pack, game, out) && collect_files(pack, game) &&
           (kind == PACK_WEB ? add_site(pack, "", false) : add_desktop(pack, kind)) &&
           pack_folder_write(out, pack->files, pack->diag);
}

bool pack_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    const char *out = NULL;
    bool for_web = false;
    bool for_windows = false;
    const Flag flags[] = {
        flag_output("OUT", "the folder to make: a new or an empty one, or an earlier pack", &out),
        flag_switch("windows", "make a game for Windows (default: one for this system)", &for_windows),
        flag_switch("web", "make a static site that plays in a browser", &for_web),
    };
    const Usage usage = {"DIR", "Checks a game, and bakes it into a folder that runs on its own.", flags,
                         COUNT_OF(flags)};
    const char *game = options_parse(argc, argv, &usage);
    if (!out[0]) options_refuse(argv[0], "-o needs the name of a folder");
    if (for_web && for_windows) options_refuse(argv[0], "--web and --windows each make a pack of their own; give one");

    Pack pack = {&cli->arena, .diag = diag};
    bool done = make_pack(&pack, game, out, for_web ? PACK_WEB : for_windows ? PACK_WINDOWS : MYRIAD_PACK);
    if (done && pack.start)
        (void)fprintf(stderr, for_web ? "The site starts at %s.\n" : "Play it with %s.\n",
                      path_join(pack.arena, out, pack.start));
    return done;
}
