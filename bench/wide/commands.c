/* Cases for the command line. A lap is one run of the real program, from its start to its exit. */
#include "inputs.h"
#include "os/file.h"

#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef MYRIAD_GRAPHICS
#include "asset/image.h"
#endif

extern char **environ;

#define RUN(trial, items, ...) run_program(trial, items, (const char *[]){MYRIAD_PROGRAM, __VA_ARGS__, NULL})

static void run_program(Trial *trial, int64_t items, const char **arguments) {
    posix_spawn_file_actions_t actions;
    MUST(trial, !posix_spawn_file_actions_init(&actions) &&
                    !posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, input_path(trial, "output.txt"),
                                                      O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR) &&
                    !posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO));
    pid_t child;
    int status;
    lap_begin(trial);
    MUST(trial, !posix_spawn(&child, arguments[0], &actions, NULL, (char **)arguments, environ));
    MUST(trial, waitpid(child, &status, 0) == child && status == 0);
    lap_end(trial, items);
    posix_spawn_file_actions_destroy(&actions);
}

static int32_t side_of(const Trial *trial) {
    return int_sqrt(trial->size);
}

static const char *size_flag(Trial *trial) {
    return arena_format(&trial->arena, "--size=%dx%d", side_of(trial), side_of(trial));
}

static void start(Trial *trial, FieldDesc field, const char *players) {
    RUN(trial, trial->size, "run", input_write_field(trial, field), "--seconds=0.1", "--threads=1", "--players",
        players);
}

static void start_army(Trial *trial) {
    start(trial, (FieldDesc){.soldiers = trial->size}, "none,none");
}

static void start_city(Trial *trial) {
    start(trial, (FieldDesc){.buildings = trial->size}, "none,none");
}

static void start_map(Trial *trial) {
    start(trial, (FieldDesc){side_of(trial), .has_starts = true}, "ai:hard,ai:hard");
}

static void write_unit_types(Trial *trial) {
    FILE *file = input_create(trial, "rules/many.ini");
    for (int32_t type = 0; type < trial->size; type++)
        (void)fprintf(file,
                      "[unit u%d]\nmodel = models/trooper.glb\nhealth = %d\nspeed = 3\ncost = 20 ore\ntime = 3\n"
                      "weapon = w%d\n[weapon w%d]\ndamage = %d\nrange = 4\nreload = 1\n",
                      type, 50 + random_below(&trial->random, 200), type, type, 1 + type % 20);
    input_close(trial, file);
}

static void start_rules(Trial *trial) {
    write_unit_types(trial);
    start(trial, (FieldDesc){128, .has_starts = true}, "ai:hard,ai:hard");
}

static void check(Trial *trial) {
    write_unit_types(trial);
    input_write_field(trial, (FieldDesc){.soldiers = 100 * trial->size});
    RUN(trial, trial->size, "check", trial->folder);
}

static void generate(Trial *trial) {
    RUN(trial, trial->size, "generate", "-o", input_path(trial, "levels/made.level"), "--starts=4", size_flag(trial),
        arena_format(&trial->arena, "--seed=%llu", (unsigned long long)trial->seed));
}

static void import_grid(Trial *trial) {
    int32_t side = side_of(trial);
    FILE *file = input_create(trial, "grid.map");
    (void)fprintf(file, "type octile\nheight %d\nwidth %d\nmap\n", side, side);
    for (int32_t tile = 0; tile < side * side; tile++)
        (void)fprintf(file, "%c%s", random_below(&trial->random, 8) ? '.' : 'T', tile % side == side - 1 ? "\n" : "");
    input_close(trial, file);
    RUN(trial, trial->size, "import", input_path(trial, "grid.map"), "-o", input_path(trial, "levels/made.level"));
}

#ifdef MYRIAD_GRAPHICS
/* Rolling hills, with a little noise. */
static void import_heights(Trial *trial) {
    int32_t side = side_of(trial);
    Image image = {ARENA_ARRAY(&trial->arena, Rgba, side * side), side, side};
    for (int32_t z = 0; z < side; z++)
        for (int32_t x = 0; x < side; x++) {
            double hills = 70 * sin(x / 41.0) * cos(z / 29.0) + 40 * sin((x + 2 * z) / 67.0);
            uint8_t grey = (uint8_t)(120 + hills + random_below(&trial->random, 8));
            image.texels[z * side + x] = (Rgba){{grey, grey, grey, UINT8_MAX}};
        }
    Bytes png = image_encode(&trial->arena, &image);
    const char *path = input_path(trial, "hills.png");
    MUST(trial, file_replace(path, png.at, png.size, &trial->diag));
    RUN(trial, trial->size, "import", path, "-o", input_path(trial, "levels/made.level"), "--starts=4", "--water=10",
        size_flag(trial));
}

static void pack(Trial *trial) {
    write_unit_types(trial);
    input_write_field(trial, (FieldDesc){.soldiers = 100 * trial->size});
    RUN(trial, trial->size, "pack", trial->folder, "-o", input_path(trial, "packed"));
}
#endif

const Case COMMAND_CASES[] = {
    {"start-army", start_army, 30000, 300000, "units", "unit", NULL},
    {"start-city", start_city, 4000, 40000, "units", "unit", NULL},
    {"start-map", start_map, 320 * 320, 1024 * 1024, "tiles", "tile", NULL},
    {"start-rules", start_rules, 90, 900, "types", "type", NULL},
    {"check", check, 90, 900, "types", "type", NULL},
    {"generate", generate, 320 * 320, 1024 * 1024, "tiles", "tile", NULL},
    {"import-grid", import_grid, 320 * 320, 1024 * 1024, "tiles", "tile", NULL},
#ifdef MYRIAD_GRAPHICS
    {"import-heights", import_heights, 320 * 320, 1024 * 1024, "tiles", "tile", NULL},
    {"pack", pack, 90, 900, "types", "type", NULL},
#endif
    {0},
};
