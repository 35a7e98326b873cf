#include "inputs.h"

#include <sys/stat.h>

/* A field is laid out in plots, each of which holds a rock, a squad, a building or nothing. */
enum { PLOT_SIDE = 4, SQUAD_SIDE = 3, SQUAD_SIZE = SQUAD_SIDE * SQUAD_SIDE, PLOTS_FOR_A_ROCK = 16, GAP_PLOTS = 8 };

const char *input_path(Trial *trial, const char *name) {
    return path_join(&trial->arena, trial->folder, name);
}

FILE *input_create(Trial *trial, const char *name) {
    FILE *file = fopen(input_path(trial, name), "w");
    MUST(trial, file);
    return file;
}

void input_close(Trial *trial, FILE *file) {
    MUST(trial, !ferror(file) && fclose(file) == 0);
}

static void write_text(Trial *trial, const char *name, const char *text) {
    FILE *file = input_create(trial, name);
    (void)fputs(text, file);
    input_close(trial, file);
}

void input_write_game(Trial *trial) {
    MUST(trial, !mkdir(input_path(trial, "rules"), S_IRWXU) && !mkdir(input_path(trial, "levels"), S_IRWXU));
    write_text(trial, "myriad.game", "MYRIAD_GAME 1\nbase default\nwithout levels\n");
    write_text(trial, "rules/bench.ini", "[change resource ore]\nstart = 1000000\n[change unit relay]\ncost = 1 ore\n");
}

static void write_rocks(FILE *file, const bool *rocks, int32_t plots) {
    (void)fputs("blocked\n", file);
    for (int32_t z = 0; z < plots * PLOT_SIDE; z++) {
        for (int32_t x = 0; x < plots * PLOT_SIDE; x++)
            (void)fputc(rocks[z / PLOT_SIDE * plots + x / PLOT_SIDE] ? 'X' : '.', file);
        (void)fputc('\n', file);
    }
}

/* Selection sampling: each free plot is as likely as any other to get a thing. */
static void write_spawns(Trial *trial, FILE *file, FieldDesc field, const bool *rocks, int32_t plots) {
    static const char *const SOLDIERS[] = {"trooper", "trooper", "brawler"};
    int32_t *free_plots = ARENA_ARRAY(&trial->arena, int32_t, plots * plots);
    int32_t left = 0;
    for (int32_t plot = 0; plot < plots * plots; plot++)
        if (!rocks[plot] && int_abs(2 * (plot % plots) - plots) > GAP_PLOTS) free_plots[left++] = plot;
    int32_t squads = field.soldiers / SQUAD_SIZE;
    for (; left; left--, free_plots++) {
        int32_t x = *free_plots % plots * PLOT_SIDE;
        int32_t z = *free_plots / plots * PLOT_SIDE;
        int player = *free_plots % plots < plots / 2 ? 1 : 2;
        int32_t roll = random_below(&trial->random, left);
        if (roll < squads) {
            (void)fprintf(file, "spawn %d %s %d.5 %d.5 %d %d\n", player, SOLDIERS[roll % COUNT_OF(SOLDIERS)], x, z,
                          SQUAD_SIDE, SQUAD_SIDE);
            squads--;
        } else if (roll < squads + field.workers) {
            (void)fprintf(file, "spawn %d worker %d.5 %d.5\n", player, x, z);
            field.workers--;
        } else if (roll < squads + field.workers + field.buildings) {
            (void)fprintf(file, "spawn %d %s %d %d\n", player, roll % 4 ? "relay" : "turret", x + 2, z + 2);
            field.buildings--;
        }
    }
}

const char *input_write_field(Trial *trial, FieldDesc field) {
    int32_t things = field.soldiers / SQUAD_SIZE + field.workers + field.buildings;
    int32_t plots = field.side ? field.side / PLOT_SIDE : int_sqrt(2LL * things) + GAP_PLOTS;
    int32_t side = plots * PLOT_SIDE;
    bool *rocks = ARENA_ARRAY(&trial->arena, bool, plots *plots);
    for (int32_t plot = 0; plot < plots * plots; plot++) rocks[plot] = !random_below(&trial->random, PLOTS_FOR_A_ROCK);

    FILE *file = input_create(trial, "levels/field.level");
    (void)fprintf(file, "MYRIAD_LEVEL 1\nsize %d %d\n", side, side);
    write_rocks(file, rocks, plots);
    write_spawns(trial, file, field, rocks, plots);
    for (int32_t piece = 0; piece < field.scenery; piece++) {
        int32_t x = random_below(&trial->random, side);
        (void)fprintf(file, "scenery bush %d.5 %d.5\n", x, random_below(&trial->random, side));
    }
    if (field.has_starts)
        (void)fprintf(file, "start 1 %d %d\nstart 2 %d %d\n", side / 2, side / 8, side / 2, side * 7 / 8);
    if (field.at_war)
        (void)fprintf(file, "order 0 1 attack-move %d %d\norder 0 2 attack-move %d %d\n", side * 3 / 4, side / 2,
                      side / 4, side / 2);
    if (field.script) {
        (void)fputs("script field.lua\n", file);
        write_text(trial, "levels/field.lua", field.script);
    }
    input_close(trial, file);
    return input_path(trial, "levels/field.level");
}

Stage *stage_load(Trial *trial, const char *game, const char *level_path) {
    Arena *arena = &trial->arena;
    Diag *diag = &trial->diag;
    Stage *stage = ARENA_NEW(arena, Stage);
    stage->desc = (MatchDesc){&stage->level, &stage->rules, trial->seed, .machine = machine_of_one_thread()};
    MUST(trial, game_open_over(arena, game ? game : trial->folder, SOURCE_FOLDER "/game", &stage->game, diag) &&
                    game_load_rules(arena, &stage->game, &stage->rules, diag) &&
                    game_read_match_scripts(arena, &stage->game, &stage->desc, diag) &&
                    (!level_path || game_load_level(arena, level_path, &stage->level, diag)));
    return stage;
}

Match *stage_start(Trial *trial, Stage *stage, const char *players) {
    int chosen = seats_parse(&trial->arena, players, "the players", stage->desc.seats, &trial->diag);
    MUST(trial, chosen);
    seats_follow_level(stage->desc.seats, chosen, &stage->level);
    Match *match = match_create(&stage->desc, &trial->diag);
    MUST(trial, match);
    return match;
}

Match *field_start(Trial *trial, FieldDesc field) {
    return stage_start(trial, stage_load(trial, NULL, input_write_field(trial, field)), "none,none");
}
