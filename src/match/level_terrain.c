#include "match/level_terrain.h"

#include "rules/terrain.h"

#include <string.h>

static void check_letters(const Level *level, const TerrainRules *terrain, Diag *diag) {
    for (int own = 0; own < TERRAIN_MAX_OWN_KINDS; own++)
        if (level->own_letters[own].line && !terrain->types[TERRAIN_FIRST_OWN + own].name[0])
            diag_error(diag, level->own_letters[own],
                       "`%c` is no terrain of this game; use one of `gdsrw`, or give the rules a `[terrain NAME]` with "
                       "`letter = %c`",
                       TERRAIN_OWN_LETTERS[own], TERRAIN_OWN_LETTERS[own]);
}

static void check_scenery(LevelScenery scenery, const TerrainRules *terrain, Diag *diag) {
    const char *reported = "";
    for (int32_t i = 0; i < scenery.count && !diag_is_full(diag); i++) {
        const SceneryPiece *piece = &scenery.items[i];
        if (terrain_rules_find_scenery(terrain, piece->kind) >= 0 || !strcmp(piece->kind, reported)) continue;
        Suggestion suggestion = {.word = span_of(reported = piece->kind)};
        name_list_find(NAMES_OF(terrain->scenery, terrain->scenery_count), &suggestion);
        diag_error(diag, piece->where, "expected a kind of scenery, but found `%s`%s", piece->kind,
                   suggestion_phrase(&suggestion).text);
    }
}

bool level_terrain_check(const Level *level, const Rules *rules, Diag *diag) {
    int errors_before = diag->count;
    check_letters(level, rules_terrain(rules), diag);
    check_scenery(level->scenery, rules_terrain(rules), diag);
    return diag->count == errors_before;
}
