#include "cli/wiring.h"

#include "cli/gpu_kernels.h"
#include "match/match.h"
#include "match/serialize.h"
#include "os/outputs.h"
#include "os/system.h"
#include "project/game.h"
#include "replay/replay.h"

#ifdef MYRIAD_GRAPHICS
#include "client/files/save_folder.h"
#endif

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool read_seed(const Flag *flag, const char *text, Diag *diag) {
    errno = 0;
    *(uint64_t *)flag->into = strtoull(text, NULL, 10);
    return (text[0] && !text[strspn(text, "0123456789")] && !errno) ||
           diag_error(diag, NOWHERE, "--seed must be a whole number from 0 to %" PRIu64 ", but is %s", UINT64_MAX,
                      span_quote(span_of(text)).text);
}

/* A bot that cannot be read is bad input rather than bad usage, so its file waits for wiring_load_level. */
static bool read_players(const Flag *flag, const char *text, Diag *diag) {
    Wiring *wiring = flag->into;
    wiring->seat_list = text;
    wiring->seats_given = seats_parse(NULL, text, "--players", wiring->seats, diag);
    return wiring->seats_given > 0;
}

Flag flag_players(Wiring *wiring) {
    return (Flag){"players",
                  0,
                  "LIST",
                  "who plays 1, 2, ...: ai:easy, ai:normal, ai:hard, a .lua file, none or closed; @N adds a team",
                  .read = read_players,
                  .into = wiring};
}

Flag flag_game(Wiring *wiring) {
    return flag_text("game", "DIR", "the game folder (default: the one that holds the level, or else Myriad's own)",
                     &wiring->game);
}

Flag flag_seed(Wiring *wiring) {
    return (Flag){"seed", 0, "N", "the seed of all randomness (default: 0)", .read = read_seed, .into = &wiring->seed};
}

Flag flag_threads(Wiring *wiring) {
    return flag_count("threads", "N", "threads for the sim (default: one for each core)", 1, EXECUTOR_MAX_WORKERS,
                      &wiring->threads);
}

Flag flag_kernel(Wiring *wiring) {
    return flag_choice("kernel", "auto|scalar|simd|gpu", "the sim's inner loops (default: auto, the fastest here)",
                       &wiring->kernel);
}

bool wiring_open_folder(Wiring *wiring, Diag *diag) {
    if (!wiring->game && wiring->operand) wiring->game = game_around(&wiring->arena, wiring->operand);
    return wiring->folder.own || game_open(&wiring->arena, wiring->game, &wiring->folder, diag);
}

/* The editor cannot save into an installed game, so a folder of the player's own builds on that. */
static bool add_players_folder(Wiring *wiring, Diag *diag) {
#ifdef MYRIAD_GRAPHICS
    GameFolder *game = &wiring->folder;
    const char *save_folder = save_folder_of_game(&wiring->arena, &wiring->rules);
    if (wiring->game || game->base || !save_folder || !access(game->own, W_OK)) return true;
    *game = (GameFolder){.own = path_join(&wiring->arena, save_folder, "game"), .base = game->own};
    /* The rules gave that folder its name, but it may have some too. */
    return !folder_exists(game->own) || game_load_rules(&wiring->arena, game, &wiring->rules, diag);
#else
    (void)wiring, (void)diag;
    return true;
#endif
}

/* A game's sources are inputs even to a command that does not read them all, as `run` reads no models. `extensions`
 * is like ".ini .lua ". Other files in its folder may be earlier outputs. */
static void note_game_sources(const GameFolder *game, const char *extensions) {
    if (!outputs_replace_files()) return;
    Arena scratch = {0};
    GameFiles files = game_folder_walk(&scratch, game, &(Diag){0});
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        const char *extension = path_extension(file->name);
        if (extension[0] && strstr(extensions, arena_format(&scratch, "%s ", extension)))
            outputs_note_input(file->path);
    }
    arena_free(&scratch);
}

bool wiring_load_rules(Wiring *wiring, Diag *diag) {
    if (!wiring_open_folder(wiring, diag)) return false;
    note_game_sources(&wiring->folder, ".ini .lua .po .glb .gltf .bin .obj .mtl .fbx .dae .wav .ogg .flac ");
    return game_load_rules(&wiring->arena, &wiring->folder, &wiring->rules, diag) && add_players_folder(wiring, diag);
}

bool wiring_load_level(Wiring *wiring, const char *name, Diag *diag) {
    if (!wiring_open_folder(wiring, diag)) return false;
    note_game_sources(&wiring->folder, ".level ");
    if (save_header_starts_file(name, &REPLAY_FORMAT))
        return diag_error(diag, (Where){.file = name}, "this is a replay; open it with `myriad replay`");
    if (save_header_starts_file(name, &SAVED_GAME_FORMAT))
        return diag_error(diag, (Where){.file = name},
                          "this is a saved game; open it with `myriad play` or `myriad run`");
    wiring->level_path = game_find_level(&wiring->arena, &wiring->folder, name, diag);
    if (!wiring->level_path || !game_load_level(&wiring->arena, wiring->level_path, &wiring->level, diag) ||
        (wiring->seat_list && !seats_parse(&wiring->arena, wiring->seat_list, "--players", wiring->seats, diag)))
        return false;
    seats_follow_level(wiring->seats, wiring->seats_given, &wiring->level);
    return true;
}

static const Kernels *pick_kernels(KernelChoice choice, Diag *diag) {
    const Kernels *simd = machine_of_one_thread().kernels;
    if (choice == KERNEL_SIMD && !simd) {
        diag_error(diag, NOWHERE, "the SIMD kernels need ARM64, or x86 with AVX2, BMI1 and BMI2; use --kernel auto");
        return NULL;
    }
    return simd && choice != KERNEL_SCALAR ? simd : kernels_scalar();
}

bool wiring_start_machine(Wiring *wiring, Diag *diag) {
    wiring->machine.kernels = pick_kernels((KernelChoice)wiring->kernel, diag);
    if (!wiring->machine.kernels) return false;
    if (!wiring->threads) wiring->threads = int_min(system_core_count(), EXECUTOR_MAX_WORKERS);
    wiring->pool = thread_pool_create(wiring->threads, diag);
    if (!wiring->pool) return false;
    wiring->machine.executor = thread_pool_executor(wiring->pool);
    return gpu_kernels_start(wiring, diag);
}

bool wiring_start_match(Wiring *wiring, Diag *diag) {
    MatchDesc desc = {
        .level = &wiring->level, .rules = &wiring->rules, .seed = wiring->seed, .machine = wiring->machine};
    memcpy(desc.seats, wiring->seats, sizeof desc.seats);
    if (!seats_fit_level(desc.seats, "--players", desc.level, diag) ||
        (wiring->folder.own && !game_read_scripts(&wiring->arena, &wiring->folder, "scripts/lib", &desc.library, diag)))
        return false;
    wiring->match = match_create(&desc, diag);
    return wiring->match != NULL;
}

bool wiring_open(Wiring *wiring, const char *level_path, Diag *diag) {
    wiring->operand = level_path;
    return wiring_load_rules(wiring, diag) && wiring_load_level(wiring, level_path, diag) &&
           wiring_start_machine(wiring, diag) && wiring_start_match(wiring, diag);
}

bool wiring_is_saved_game(const char *operand) {
    return span_is(span_of(path_extension(operand)), SAVED_GAME_EXTENSION) ||
           save_header_starts_file(operand, &SAVED_GAME_FORMAT);
}

static bool agrees_with_flags(const Wiring *wiring, Diag *diag) {
    if (wiring->seed && wiring->seed != match_seed(wiring->match))
        return diag_error(diag, NOWHERE, "it was saved with the seed %" PRIu64 "; leave out --seed",
                          match_seed(wiring->match));
    for (int player = 1; player <= wiring->seats_given; player++) {
        Seat saved = match_seat(wiring->match, player);
        const Seat *asked = &wiring->seats[player];
        if (asked->controller != saved.controller || (asked->team && asked->team != saved.team))
            return diag_error(diag, NOWHERE, "it was saved with `%s@%d` as player %d; leave out --players",
                              controller_name(saved.controller), saved.team, player);
    }
    return true;
}

bool wiring_resume(Wiring *wiring, const char *path, Diag *diag) {
    SavedGame *saved = ARENA_NEW(&wiring->arena, SavedGame);
    if (!saved_game_read_file(&wiring->arena, path, saved, diag)) return false;
    wiring->saved = saved;
    if (!wiring_start_machine(wiring, diag)) return false;
    Diag errors = {0};
    wiring->match = saved_game_resume(saved, wiring->machine, (TextFiles){0}, &errors);
    return (wiring->match && agrees_with_flags(wiring, &errors)) || save_header_report_errors(path, &errors, diag);
}

SaveHeader wiring_save_header(Wiring *wiring, int player) {
    SaveHeader save_header = save_header_of(wiring->match, player);
    if (!save_header.title[0])
        save_header_set_text(save_header.title, wiring->saved ? wiring->saved->save_header.title
                                                              : path_stem(&wiring->arena, wiring->level_path));
    return save_header;
}

void wiring_free(Wiring *wiring) {
    match_destroy(wiring->match);
    gpu_kernels_end(wiring);
    thread_pool_destroy(wiring->pool);
    arena_free(&wiring->arena);
}
