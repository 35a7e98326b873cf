#include "cli/context.h"

#include "match/match.h"
#include "match/serialize.h"
#include "os/file.h"
#include "os/file_kinds.h"
#include "os/system.h"
#include "project/game.h"
#include "project/profile_file.h"
#include "project/shipped_games.h"
#include "replay/replay.h"

#ifdef MYRIAD_GRAPHICS
#include "client/files/save_folder.h"
#include "compute/compute.h"
#include "match/bench_scene.h"
#include "os/clock.h"
#endif

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool read_seed(const Flag *flag, const char *text, Diag *diag) {
    errno = 0;
    *(uint64_t *)flag->into = strtoull(text, NULL, 10);
    return (text[0] && !text[strspn(text, "0123456789")] && !errno) ||
           diag_error(diag, NOWHERE, "--seed must be a whole number from 0 to %" PRIu64 ", but is %s", UINT64_MAX,
                      span_quote(span_of(text)).text);
}

/* A bot that cannot be read is bad input rather than bad usage, so its file waits for cli_load_level. */
static bool read_players(const Flag *flag, const char *text, Diag *diag) {
    CliContext *cli = flag->into;
    cli->seat_list = text;
    cli->seats_given = seats_parse(NULL, text, "--players", cli->seats, diag);
    return cli->seats_given > 0;
}

Flag flag_players(CliContext *cli) {
    return (Flag){"players",
                  0,
                  "LIST",
                  "who plays 1, 2, ...: ai:easy, ai:normal, ai:hard, a .lua file, none or closed; @N adds a team",
                  .read = read_players,
                  .into = cli};
}

static bool read_factions(const Flag *flag, const char *text, Diag *diag) {
    return text[0] ? choices_parse_factions(flag->into, span_of(text), diag)
                   : diag_error(diag, NOWHERE, "--factions must not be empty");
}

static bool read_option(const Flag *flag, const char *text, Diag *diag) {
    return choices_parse_options(flag->into, span_of(text), diag);
}

Flag flag_factions(CliContext *cli) {
    return (Flag){"factions",
                  0,
                  "NAMES",
                  "the factions of 1, 2, ...: names in the rules, or random (default: the level's, or the first)",
                  .read = read_factions,
                  .into = &cli->choices};
}

Flag flag_option(CliContext *cli) {
    return (Flag){"option",
                  0,
                  "NAME=VALUE",
                  "a match option that the rules declare; give it once for each",
                  .read = read_option,
                  .into = &cli->choices};
}

Flag flag_profile(CliContext *cli, const char *help) {
    return flag_text("profile", "FILE", help, &cli->profile_path);
}

Flag flag_game(CliContext *cli) {
    return flag_text(
        "game", "DIR",
        "a game's folder, or `crowns` or `horde` (default: the one that holds the level, or else Myriad's own)",
        &cli->game);
}

Flag flag_seed(CliContext *cli) {
    return (Flag){"seed", 0, "N", "the seed of all randomness (default: 0)", .read = read_seed, .into = &cli->seed};
}

Flag flag_threads(CliContext *cli) {
    return flag_count("threads", "N", "threads for the sim (default: one for each core)", 1, EXECUTOR_MAX_WORKERS,
                      &cli->threads);
}

Flag flag_kernel(CliContext *cli) {
    return flag_choice("kernel", "auto|scalar|simd|gpu", "the sim's inner loops (default: auto, the fastest here)",
                       &cli->kernel);
}

bool cli_open_folder(CliContext *cli, Diag *diag) {
    const char *shipped = cli->game && !folder_exists(cli->game) ? shipped_game_folder(&cli->arena, cli->game) : NULL;
    if (shipped) cli->game = shipped;
    if (!cli->game && cli->operand) cli->game = game_around(&cli->arena, cli->operand);
    return cli->folder.own || game_open(&cli->arena, cli->game, &cli->folder, diag);
}

/* The editor cannot save into an installed game, so a folder of the player's own builds on that. */
static bool add_players_folder(CliContext *cli, Diag *diag) {
#ifdef MYRIAD_GRAPHICS
    GameFolder *game = &cli->folder;
    const char *save_folder = save_folder_of_game(&cli->arena, &cli->rules);
    if (game->base || !save_folder || folder_is_writable(game->own) || !game_is_shipped(game->own)) return true;
    *game = (GameFolder){.own = path_join(&cli->arena, save_folder, "game"), .base = game->own};
    /* The rules gave that folder its name, but it may have some too. */
    return !folder_exists(game->own) || game_load_rules(&cli->arena, game, &cli->rules, diag);
#else
    (void)cli, (void)diag;
    return true;
#endif
}

/* A game's sources are inputs even to a command that does not read them all, as `run` reads no models. `extensions`
 * is like ".ini .lua". Other files in its folder may be earlier outputs. */
static void note_game_sources(const GameFolder *game, const char *extensions) {
    if (!outputs_replace_files()) return;
    SCOPED Arena scratch = {0};
    GameFiles files = game_folder_walk(&scratch, game, &(Diag){0});
    for (const GameFile *file = files.items; file < files.items + files.count; file++)
        if (path_has_extension(file->name, extensions)) outputs_note_input(file->path);
}

bool cli_load_rules(CliContext *cli, Diag *diag) {
    if (!cli_open_folder(cli, diag)) return false;
    note_game_sources(&cli->folder, ".ini .lua .po .campaign " MODEL_EXTENSIONS " " MODEL_PART_EXTENSIONS
                                    " " SOUND_EXTENSIONS " " FONT_EXTENSIONS);
    return game_load_rules(&cli->arena, &cli->folder, &cli->rules, diag) && add_players_folder(cli, diag);
}

bool cli_load_profile(CliContext *cli, Diag *diag) {
    if (!cli->profile_path) return true;
    ProfileStatus status = profile_file_read(&cli->arena, cli->profile_path, &cli->profile, diag);
    return status == PROFILE_MISSING || status == PROFILE_GOOD;
}

bool cli_load_level(CliContext *cli, const char *name, Diag *diag) {
    if (!cli_open_folder(cli, diag)) return false;
    note_game_sources(&cli->folder, ".level");
    if (file_has_format(name, &REPLAY_FORMAT))
        return diag_error(diag, (Where){.file = name}, "this is a replay; open it with `myriad replay`");
    if (file_has_format(name, &SAVED_GAME_FORMAT))
        return diag_error(diag, (Where){.file = name},
                          "this is a saved game; open it with `myriad play` or `myriad run`");
    cli->level_path = game_find_level(&cli->arena, &cli->folder, name, diag);
    if (!cli->level_path || !game_load_level(&cli->arena, cli->level_path, &cli->level, diag) ||
        (cli->seat_list && !seats_parse(&cli->arena, cli->seat_list, "--players", cli->seats, diag)))
        return false;
    seats_follow_level(cli->seats, cli->seats_given, &cli->level);
    return cli_load_profile(cli, diag);
}

bool cli_check_choices(const CliContext *cli, Diag *diag) {
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (cli->choices.factions[player].name[0] && !match_level_seats(&cli->level, player))
            return diag_error(diag, NOWHERE,
                              "--factions names one for player %d, but the level has no start or units for player %d",
                              player, player);
    return choices_resolve(&cli->choices, &cli->level, &cli->rules, &(ChoiceNumbers){0}, diag);
}

bool cli_write_level(CliContext *cli, const char *path, Diag *diag) {
    size_t size;
    const char *text = level_format(&cli->arena, &cli->level, &size);
    return file_replace(path, text, size, diag);
}

static const Kernels *pick_kernels(KernelChoice choice, Diag *diag) {
    const Kernels *simd = machine_of_one_thread().kernels;
    if (choice == KERNEL_SIMD && !simd) {
        diag_error(diag, NOWHERE, "the SIMD kernels need ARM64, or x86 with AVX2, BMI1 and BMI2; use --kernel auto");
        return NULL;
    }
    return simd && choice != KERNEL_SCALAR ? simd : kernels_scalar();
}

#ifdef MYRIAD_GRAPHICS
static void gpu_kernels_end(CliContext *cli) {
    compute_destroy(cli->compute, &(Diag){0});
    cli->compute = NULL;
}

/* With fewer units a CPU's tick is too short to be worth the race. The first ticks give orders and compile shaders. */
enum { MIN_UNITS_TO_RACE = 100000, WARMING_TICKS = 4, RACING_TICKS = 8 };

static int32_t units_in(const Level *level) {
    int64_t units = 0;
    for (int32_t i = 0; i < level->spawn_count; i++) units += (int64_t)level->spawns[i].columns * level->spawns[i].rows;
    return units < MAX_UNITS ? (int32_t)units : MAX_UNITS;
}

static int64_t time_ticks_ns(MatchDesc desc, const Accelerator *accelerator) {
    desc.machine.accelerator = accelerator;
    Match *match = match_create(&desc, &(Diag){0});
    if (!match) return INT64_MAX;
    for (int tick = 0; tick < WARMING_TICKS; tick++) match_step(match);
    int64_t began_ns = clock_now_ns();
    for (int tick = 0; tick < RACING_TICKS; tick++) match_step(match);
    int64_t lap = clock_now_ns() - began_ns;
    match_destroy(match);
    return lap;
}

static bool gpu_wins_race(const CliContext *cli, int32_t units) {
    SCOPED Arena arena = {0};
    Rules rules;
    Level level;
    MatchDesc desc = {&level, &rules, .machine = cli->machine};
    return bench_scene_make(&arena, &(BenchSceneDesc){.units = units}, &rules, &level, &(Diag){0}) &&
           time_ticks_ns(desc, compute_accelerator(cli->compute)) < time_ticks_ns(desc, NULL);
}

/* With `--kernel gpu` a missing device is an error. With `auto` a very large army gets the GPU if that wins a short
 * race against the CPU. */
static bool gpu_kernels_start(CliContext *cli, Diag *diag) {
    bool demanded = cli->kernel == KERNEL_GPU;
    int32_t units = units_in(cli->saved ? &cli->saved->scenario.level : &cli->level);
    if (!demanded && (cli->kernel != KERNEL_AUTO || units < MIN_UNITS_TO_RACE)) return true;
    cli->compute =
        compute_create(&(ComputeDesc){.log = stderr, .hardware_only = !demanded}, demanded ? diag : &(Diag){0});
    if (!cli->compute) return !demanded || diag_error(diag, NOWHERE, "--kernel gpu cannot run here; use --kernel auto");
    if (demanded || gpu_wins_race(cli, units))
        cli->machine.accelerator = compute_accelerator(cli->compute);
    else
        gpu_kernels_end(cli);
    return true;
}
#else
static bool gpu_kernels_start(CliContext *cli, Diag *diag) {
    return cli->kernel != KERNEL_GPU || diag_error(diag, NOWHERE, "this build has no GPU kernels; use --kernel auto");
}

static void gpu_kernels_end(CliContext *cli) {
    (void)cli;
}
#endif

bool cli_start_machine(CliContext *cli, Diag *diag) {
    cli->machine.kernels = pick_kernels((KernelChoice)cli->kernel, diag);
    if (!cli->machine.kernels) return false;
    if (!cli->threads) cli->threads = int_min(system_core_count(), EXECUTOR_MAX_WORKERS);
    cli->pool = thread_pool_create(cli->threads, diag);
    if (!cli->pool) return false;
    cli->machine.executor = thread_pool_executor(cli->pool);
    return gpu_kernels_start(cli, diag);
}

bool cli_start_match(CliContext *cli, Diag *diag) {
    MatchDesc desc = {.level = &cli->level,
                      .rules = &cli->rules,
                      .seed = cli->seed,
                      .machine = cli->machine,
                      .choices = cli->choices,
                      .profile.text = cli->profile};
    memcpy(desc.seats, cli->seats, sizeof desc.seats);
    if (!seats_fit_level(desc.seats, "--players", desc.level, diag) || !cli_check_choices(cli, diag) ||
        (cli->folder.own && !game_read_match_scripts(&cli->arena, &cli->folder, &desc, diag)))
        return false;
    cli->match = match_create(&desc, diag);
    return cli->match != NULL;
}

bool cli_open(CliContext *cli, const char *level_path, Diag *diag) {
    cli->operand = level_path;
    return cli_load_rules(cli, diag) && cli_load_level(cli, level_path, diag) && cli_start_machine(cli, diag) &&
           cli_start_match(cli, diag);
}

bool cli_is_saved_game(const char *operand) {
    return path_has_extension(operand, SAVED_GAME_EXTENSION) || file_has_format(operand, &SAVED_GAME_FORMAT);
}

static bool agrees_with_choices(const CliContext *cli, Diag *diag) {
    const Rules *rules = match_rules(cli->match);
    const ChoiceNumbers *saved = match_choices(cli->match);
    ChoiceNumbers asked;
    if (!choices_resolve(&cli->choices, &(Level){.choices = choices_named(saved, rules)}, rules, &asked, diag))
        return false;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (asked.factions[player] != saved->factions[player] && asked.factions[player] != FACTION_RANDOM)
            return diag_error(diag, NOWHERE, "it was saved with the faction `%s` for player %d; leave out --factions",
                              match_faction_name(cli->match, player), player);
    for (int32_t i = 0; i < rules->option_count; i++)
        if (asked.options[i] != saved->options[i])
            return diag_error(diag, NOWHERE, "it was saved with `%s=%s`; leave out --option", rules->options[i].name,
                              rules->options[i].choices[saved->options[i]]);
    return true;
}

static bool agrees_with_flags(const CliContext *cli, Diag *diag) {
    if (cli->seed && cli->seed != match_seed(cli->match))
        return diag_error(diag, NOWHERE, "it was saved with the seed %" PRIu64 "; leave out --seed",
                          match_seed(cli->match));
    for (int player = 1; player <= cli->seats_given; player++) {
        Seat saved = match_seat(cli->match, player);
        const Seat *asked = &cli->seats[player];
        if (asked->controller != saved.controller || (asked->team && asked->team != saved.team))
            return diag_error(diag, NOWHERE, "it was saved with `%s@%d` as player %d; leave out --players",
                              controller_name(saved.controller), saved.team, player);
    }
    return agrees_with_choices(cli, diag);
}

bool cli_resume(CliContext *cli, const char *path, Diag *diag) {
    SavedGame *saved = ARENA_NEW(&cli->arena, SavedGame);
    if (!saved_game_read_file(&cli->arena, path, saved, diag)) return false;
    cli->saved = saved;
    if (!cli_start_machine(cli, diag)) return false;
    Diag errors = {0};
    cli->match = saved_game_resume(saved, cli->machine, (TextFiles){0}, &errors);
    return (cli->match && agrees_with_flags(cli, &errors)) || diag_append_at(diag, path, &errors);
}

SaveHeader cli_save_header(CliContext *cli, int player) {
    SaveHeader header = save_header_of(cli->match, player);
    if (!header.title[0])
        save_header_set_text(header.title,
                             cli->saved ? cli->saved->header.title : path_stem(&cli->arena, cli->level_path));
    return header;
}

void cli_free(CliContext *cli) {
    match_destroy(cli->match);
    gpu_kernels_end(cli);
    thread_pool_destroy(cli->pool);
    arena_free(&cli->arena);
}
