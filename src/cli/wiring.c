#include "cli/wiring.h"

#include "match/game.h"
#include "os/system.h"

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

Flag flag_game(Wiring *wiring) {
    return flag_text("game", "DIR", "the game folder (default: the one that comes with Myriad)", &wiring->game);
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

bool wiring_load_rules(Wiring *wiring, Diag *diag) {
    if (!wiring->game) wiring->game = game_default_folder(&wiring->arena, diag);
    return wiring->game && game_load_rules(&wiring->arena, wiring->game, &wiring->rules, diag);
}

bool wiring_load_level(Wiring *wiring, const char *path, Diag *diag) {
    return game_load_level(&wiring->arena, path, &wiring->level, diag);
}

static const Kernels *pick_kernels(KernelChoice choice, Diag *diag) {
    const Kernels *simd = system_has_simd() ? kernels_simd() : NULL;
    if (choice == KERNEL_GPU) {
        diag_error(diag, NOWHERE, "this build has no GPU kernels; use --kernel auto");
        return NULL;
    }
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
    return true;
}

bool wiring_start_match(Wiring *wiring, Diag *diag) {
    MatchDesc desc = {
        .level = &wiring->level, .rules = &wiring->rules, .seed = wiring->seed, .machine = wiring->machine};
    wiring->match = match_create(&desc, diag);
    return wiring->match != NULL;
}

bool wiring_open(Wiring *wiring, const char *level_path, Diag *diag) {
    return wiring_load_rules(wiring, diag) && wiring_load_level(wiring, level_path, diag) &&
           wiring_start_machine(wiring, diag) && wiring_start_match(wiring, diag);
}

void wiring_free(Wiring *wiring) {
    match_destroy(wiring->match);
    thread_pool_destroy(wiring->pool);
    arena_free(&wiring->arena);
}
