/* libFuzzer's way in. It leaves flags with two dashes to us: --target=NAME picks a target, and --seeds=FOLDER first
 * writes its seeds there. With no target, the program lists them. */
#include "base/random.h"
#include "fuzz/fuzz.h"
#include "os/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

static const FuzzTarget *chosen;

typedef struct SeedFolder {
    Arena arena;
    const char *path;
    int count;
} SeedFolder;

static void write_seed(void *self, Bytes seed) {
    SeedFolder *folder = self;
    FILE *file = fopen(arena_format(&folder->arena, "%s/seed-%d", folder->path, folder->count++), "wb");
    REQUIRE(file && fwrite(seed.at, 1, seed.size, file) == seed.size && !fclose(file));
}

static const char *flag_value(int argc, char **argv, const char *flag) {
    for (int i = 1; i < argc; i++)
        if (!strncmp(argv[i], flag, strlen(flag))) return argv[i] + strlen(flag);
    return NULL;
}

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    const char *name = flag_value(*argc, *argv, "--target=");
    for (const FuzzTarget *const *target = FUZZ_TARGETS; *target; target++) {
        if (!name) puts((*target)->name);
        if (name && !strcmp(name, (*target)->name)) chosen = *target;
    }
    if (!name) exit(0);
    if (!chosen) {
        (void)fprintf(stderr, "error: there is no target called `%s`\n", name);
        exit(2);
    }
    SeedFolder folder = {.path = flag_value(*argc, *argv, "--seeds=")};
    if (folder.path) chosen->sow(&folder.arena, (SeedSink){&folder, write_seed});
    arena_free(&folder.arena);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    (void)fuzz_run(chosen, (Bytes){bytes, size});
    return 0;
}

static size_t add_record(uint8_t *bytes, size_t size, size_t record, uint64_t random) {
    size_t kept = (size - 1) / record;
    if (kept && random % 3 == 0) kept--;
    size_t end = 1 + (kept + 1) * record;
    for (size_t at = end - record; at < end; at++) bytes[at] = (uint8_t)(random = random_hash(random + at));
    return end;
}

static size_t replace_number(uint8_t *bytes, size_t size, uint64_t random) {
    static const char *const LIMITS[] = {"0",  "0.001", "0.03", "0.125", "1",   "2",   "6",    "8",     "12",     "16",
                                         "24", "64",    "100",  "120",   "256", "600", "1000", "10000", "1000000"};
    const char *limit = LIMITS[random_hash(random) % COUNT_OF(LIMITS)];
    size_t start = random % size;
    while (start < size && !(isdigit(bytes[start]) && start && !isalnum(bytes[start - 1]))) start++;
    size_t end = start;
    while (end < size && (isdigit(bytes[end]) || bytes[end] == '.')) end++;
    memmove(bytes + start + strlen(limit), bytes + end, size - end);
    for (size_t i = 0; limit[i]; i++) bytes[start + i] = (uint8_t)limit[i];
    return size - (end - start) + strlen(limit);
}

/* libFuzzer's own changes seldom make a whole new record, or put a number of a text at its limit. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    enum { MAX_GROWTH = 16 };
    uint64_t random = random_hash(seed);
    bool fits = size && size + MAX_GROWTH <= room;
    if (fits && chosen->record_size && random % 4) return add_record(bytes, size, chosen->record_size, random / 4);
    if (fits && chosen->is_text && random % 2) return replace_number(bytes, size, random / 2);
    return LLVMFuzzerMutate(bytes, size, room);
}
