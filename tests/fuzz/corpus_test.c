/* Replays each target's seeds, and the inputs that fuzzing has found, with no libFuzzer. */
#include "fuzz/fuzz.h"
#include "os/file.h"
#include "test.h"

typedef struct Sowing {
    const FuzzTarget *target;
    int count;
} Sowing;

static void take_seed(void *self, Bytes seed) {
    Sowing *sowing = self;
    last_refusal = (Diag){0};
    if (!fuzz_run(sowing->target, seed))
        fail_msg("%s refuses its seed %d\n%s", sowing->target->name, sowing->count, last_refusal.text);
    sowing->count++;
}

/* Or else fuzzing would get no further than the first check. */
static void every_seed_is_accepted(void **state) {
    (void)state;
    for (const FuzzTarget *const *target = FUZZ_TARGETS; *target; target++) {
        Arena arena = {0};
        Sowing sowing = {.target = *target};
        (*target)->sow(&arena, (SeedSink){&sowing, take_seed});
        assert_true(sowing.count > 0);
        arena_free(&arena);
    }
}

static void no_input_of_the_corpus_does_harm(void **state) {
    (void)state;
    for (const FuzzTarget *const *target = FUZZ_TARGETS; *target; target++) {
        Arena arena = {0};
        const char *folder = arena_format(&arena, "tests/fuzz/corpus/%s", (*target)->name);
        FolderList inputs;
        assert_true(folder_list(&arena, path_join(&arena, MYRIAD_SOURCE_DIR, folder), &inputs, &(Diag){0}));
        assert_true(inputs.count > 0);
        for (int32_t i = 0; i < inputs.count; i++) {
            const char *path = path_join(&arena, folder, inputs.names[i]);
            /* An error ends the process, and this is then the last line. */
            print_message("%s\n", path);
            (void)fuzz_run(*target, bytes_of_source(&arena, path));
        }
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_is_accepted),
        cmocka_unit_test(no_input_of_the_corpus_does_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
