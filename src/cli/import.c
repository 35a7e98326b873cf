/* `myriad import`: a level from someone else's map. */
#include "cli/options.h"
#include "cli/subcommands.h"
#include "map/level.h"
#include "map/moving_ai.h"
#include "os/file.h"

static bool import_map(Arena *arena, const char *source, const char *target, Diag *diag) {
    FileContents contents;
    Level level = {0};
    if (!file_read(arena, source, TEXT_MAX_SIZE, &contents, diag) ||
        !moving_ai_parse_map(arena, source, contents.bytes, contents.size, &level.terrain, diag))
        return false;
    size_t size;
    const char *text = level_format(arena, &level, &size);
    return file_replace(target, text, size, diag);
}

bool import_main(int argc, char **argv, Diag *diag) {
    const char *target = NULL;
    const Flag flags[] = {flag_output("LEVEL", "the level to write", &target)};
    const Usage usage = {"FILE", "Makes a level, with no units yet, from a Moving AI `.map` file.", flags,
                         COUNT_OF(flags)};
    const char *source = options_parse(argc, argv, &usage);

    Arena arena = {0};
    bool done = import_map(&arena, source, target, diag);
    arena_free(&arena);
    return done;
}
