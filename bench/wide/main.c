/* bench_wide times every feature through every interface: see docs/performance.md. This file picks the cases, runs
 * their trials and prints the table. */
#include "case.h"
#include "inputs.h"
#include "os/clock.h"

#include <fnmatch.h>
#include <ftw.h>
#include <stdlib.h>
#include <sys/resource.h>

static const Case *const TABLES[] = {
    MATCH_CASES,  ORDER_CASES, LUA_CASES, SAVE_CASES, COMMAND_CASES, LIBRARY_CASES,
#ifdef MYRIAD_GRAPHICS
    EDITOR_CASES, FRAME_CASES,
#endif
    NULL,
};

typedef struct Cost {
    double total_ms, worst_ms, item_ns;
} Cost;

static int64_t used_ns(void) {
    struct rusage children;
    getrusage(RUSAGE_CHILDREN, &children);
    return clock_thread_ns() + (int64_t)(children.ru_utime.tv_sec + children.ru_stime.tv_sec) * NS_PER_SECOND +
           (int64_t)(children.ru_utime.tv_usec + children.ru_stime.tv_usec) * NS_PER_US;
}

void lap_begin(Trial *trial) {
    trial->lap_began_ns = used_ns();
}

void lap_end(Trial *trial, int64_t items) {
    int64_t ns = used_ns() - trial->lap_began_ns;
    trial->total_ns += ns;
    trial->items += items;
    if (ns > trial->worst_ns) trial->worst_ns = ns;
}

void trial_fail(const Trial *trial, const char *what) {
    (void)fprintf(stderr, "\nfailed at size %d, with its files left in %s:\n%s\n", trial->size, trial->folder,
                  trial->diag.count ? trial->diag.text : what);
    exit(1);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static Cost run_trial(const Case *bench, int32_t size, uint64_t seed) {
    static Trial trial;
    trial = (Trial){size, bench->with, .seed = seed, .random = random_seeded(seed)};
    const char *parent = getenv("TMPDIR");
    char *folder = arena_format(&trial.arena, "%s/myriad-bench-XXXXXX", parent ? parent : "/tmp");
    trial.folder = folder;
    MUST(&trial, mkdtemp(folder));
    input_write_game(&trial);
    bench->run(&trial);
    MUST(&trial, trial.items > 0);
    MUST(&trial, nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
    arena_free(&trial.arena);
    return (Cost){(double)trial.total_ns / NS_PER_MS, (double)trial.worst_ns / NS_PER_MS,
                  (double)trial.total_ns / (double)trial.items};
}

static void run_case(const Case *bench, uint64_t seed, double yardstick_ns) {
    printf("%-17s %-8s %-9s", bench->name, bench->size_unit, bench->item);
    (void)fflush(stdout);
    Cost small = run_trial(bench, bench->small, seed);
    Cost large = run_trial(bench, bench->large, seed);
    printf(" | %6d %8.1f %10.0f | %7d %8.1f %10.0f %8.1f | %6.2f %9.1f\n", bench->small, small.total_ms, small.item_ns,
           bench->large, large.total_ms, large.item_ns, large.worst_ms, large.item_ns / small.item_ns,
           large.item_ns / yardstick_ns);
}

/* Puts the cases that a shell pattern matches in `chosen`, and returns how many there were. */
static int choose_cases(const char *pattern, const Case **chosen) {
    int count = 0;
    for (int table = 0; TABLES[table]; table++)
        for (const Case *bench = TABLES[table]; bench->name; bench++)
            if (!fnmatch(pattern, bench->name, 0)) chosen[count++] = bench;
    return count;
}

enum { MAX_CASES = 256 };

static int refuse(const char *argument) {
    const Case *all[MAX_CASES];
    (void)fprintf(stderr, "bench_wide: `%s` is no case and no seed\n", argument);
    (void)fputs("usage: bench_wide [--seed N] [CASE...], where a CASE may be a pattern such as 'lua-*', for:\n",
                stderr);
    for (int i = 0, count = choose_cases("*", all); i < count; i++) (void)fprintf(stderr, "  %s\n", all[i]->name);
    return 2;
}

int main(int argc, char **argv) {
    const Case *chosen[MAX_CASES];
    uint64_t seed = 1;
    int first = 1;
    if (argc > 2 && !strcmp(argv[1], "--seed")) {
        char *end;
        seed = strtoull(argv[2], &end, 10);
        if (*end || end == argv[2]) return refuse(argv[2]);
        first = 3;
    }
    for (int i = first; i < argc; i++)
        if (!choose_cases(argv[i], chosen)) return refuse(argv[i]);

    double yardstick_ns = run_trial(MATCH_CASES, MATCH_CASES->large, seed).item_ns;
    printf("The yardstick, one unit's tick in the benchmark's battle, is %.1f ns.\n", yardstick_ns);
    printf("%-17s %-8s %-9s | %6s %8s %10s | %7s %8s %10s %8s | %6s %9s\n", "case", "size in", "item", "small", "ms",
           "ns an item", "large", "ms", "ns an item", "worst ms", "growth", "yardstick");
    for (int i = first; i < int_max(argc, first + 1); i++)
        for (int n = 0, count = choose_cases(i < argc ? argv[i] : "*", chosen); n < count; n++)
            run_case(chosen[n], seed, yardstick_ns);
    return 0;
}
