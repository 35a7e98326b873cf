/* `myriad pack`: a game as a folder that runs on its own, or as a static site. */
#include "cli/commands/pack_folder.h"
#include "cli/options.h"
#include "cli/subcommands.h"
#include "client/packs/bundle.h"
#include "os/native.h"
#include "project/game.h"

#include <link.h>
#include <string.h>

/* What the program loads that a Linux desktop may lack, or have in another version. The rest must be the player's
 * own: the C library, and whatever talks to their drivers, their display and their speakers. */
static const char *const CARRIED_LIBRARIES[] = {
    "libassimp.", "libdraco.", "libminizip.",    "libstb.",        "liblua",     "libsndfile.",
    "libFLAC.",   "libvorbis", "libogg.",        "libopus.",       "libmpg123.", "libmp3lame.",
    "libSDL2-",   "libXss.",   "libsamplerate.", "libwebsockets.", "libdecor-"};

enum { MAX_EXTRAS = 256 };

typedef struct Pack {
    Arena *arena;
    const char *web; /* the browser client's folder */
    PackEntries game, files;
    int32_t room;
    Diag *diag;
} Pack;

static bool add(Pack *pack, const char *folder, const char *name, Bytes contents) {
    if (pack->files.count == pack->room)
        return diag_error(pack->diag, (Where){.file = pack->web}, "this has too many files to be the browser client");
    pack->files.items[pack->files.count++] = (PackEntry){path_join(pack->arena, folder, name), contents};
    return true;
}

static bool add_copy(Pack *pack, const char *folder, const char *name, const char *path) {
    FileContents file;
    return file_read(pack->arena, path, PACK_FILE_MAX_BYTES, &file, pack->diag) &&
           add(pack, folder, name, (Bytes){(const uint8_t *)file.bytes, file.size});
}

static int add_if_carried(struct dl_phdr_info *library, size_t size, void *self) {
    (void)size;
    const char *name = path_name(library->dlpi_name);
    for (int i = 0; i < COUNT_OF(CARRIED_LIBRARIES); i++)
        if (!strncmp(name, CARRIED_LIBRARIES[i], strlen(CARRIED_LIBRARIES[i])))
            return !add_copy(self, "lib", name, library->dlpi_name);
    return 0;
}

static bool has_browser_client(Pack *pack) {
    return file_exists(path_join(pack->arena, pack->web, "index.html"));
}

/* Only Myriad's own server has a use for the `.gz` files. */
static bool add_site(Pack *pack, const char *folder, bool with_gzip) {
    int errors_before = pack->diag->count;
    GameFiles files = game_folder_list(pack->arena, &(GameFolder){.own = pack->web}, "", NULL, pack->diag);
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        bool wanted = strncmp(file->name, BUNDLE_NAME, strlen(BUNDLE_NAME)) != 0 &&
                      (with_gzip || strcmp(path_extension(file->name), ".gz") != 0);
        if (wanted && !add_copy(pack, folder, file->name, file->path)) return false;
    }
    return pack->diag->count == errors_before && add(pack, folder, BUNDLE_NAME, bundle_seal(pack->arena, pack->game));
}

/* A desktop pack has the browser client too, if that is built, so that friends can join its matches by a link. */
static bool add_desktop(Pack *pack) {
    for (const PackEntry *file = pack->game.items; file < pack->game.items + pack->game.count; file++)
        add(pack, "game", file->name, file->contents);
    return add_copy(pack, "", PACK_PROGRAM, native_program(pack->arena)) && !dl_iterate_phdr(add_if_carried, pack) &&
           (!has_browser_client(pack) || add_site(pack, "web", true));
}

static bool collect_files(Pack *pack, const char *folder) {
    GameFolder game;
    if ((folder_exists(folder) && !check_is_clean(pack->arena, folder, NULL, pack->diag)) ||
        !game_open(pack->arena, folder, &game, pack->diag) ||
        !bundle_collect(pack->arena, &game, &pack->game, pack->diag))
        return false;
    pack->room = pack->game.count + MAX_EXTRAS;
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

static bool make_pack(Pack *pack, const char *game, const char *out, bool for_web) {
    Arena *arena = pack->arena;
    pack->web = game_web_folder(arena, pack->diag);
    if (!pack->web) return false;
    /* `make web` gives the client its default game this way. */
    if (for_web && file_is_same(out, pack->web)) {
        if (!collect_files(pack, game)) return false;
        Bytes bundle = bundle_seal(arena, pack->game);
        return file_replace(path_join(arena, out, BUNDLE_NAME), bundle.at, bundle.size, pack->diag);
    }
    if (for_web && !has_browser_client(pack))
        return diag_error(pack->diag, (Where){.file = pack->web}, "the browser client is not here; run `make web`");
    return pack_folder_is_free(out, pack->diag) && check_not_source(pack, game, out) && collect_files(pack, game) &&
           (for_web ? add_site(pack, "", false) : add_desktop(pack)) && pack_folder_write(out, pack->files, pack->diag);
}

bool pack_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    const char *out = NULL;
    bool for_web = false;
    const Flag flags[] = {
        flag_output("OUT", "the folder to make: a new or an empty one, or an earlier pack", &out),
        flag_switch("web", "make a static site that plays in a browser", &for_web),
    };
    const Usage usage = {"DIR", "Checks a game, and bakes it into a folder that runs on its own.", flags,
                         COUNT_OF(flags)};
    const char *game = options_parse(argc, argv, &usage);
    if (!out[0]) options_refuse(argv[0], "-o needs the name of a folder");

    Pack pack = {&cli->arena, .diag = diag};
    bool done = make_pack(&pack, game, out, for_web);
    if (done && pack.files.count)
        (void)fprintf(stderr, for_web ? "The site starts at %s.\n" : "Play it with %s.\n",
                      path_join(pack.arena, out, for_web ? "index.html" : PACK_PROGRAM));
    return done;
}
