/* make_horde_maps GAME_FOLDER: writes the levels of games/horde. */
#include "maps.h"

#include <string.h>

static const struct {
    const char *file;
    int side;
    uint32_t seed;
    void (*emit)(Land *land);
} LEVELS[] = {
    {"levels/holdout.level", 208, 11, holdout_emit},
    {"levels/last-stand.level", MAX_SIDE, 5, last_stand_emit},
    {"menu.level", 128, 3, menu_battle_emit},
};

int main(int argc, char **argv) {
    static Land land;
    if (argc != 2) {
        (void)fputs("usage: make_horde_maps GAME_FOLDER\n", stderr);
        return 2;
    }
    for (size_t i = 0; i < sizeof LEVELS / sizeof *LEVELS; i++) {
        char path[4096];
        (void)snprintf(path, sizeof path, "%s/%s", argv[1], LEVELS[i].file);
        memset(&land, 0, sizeof land);
        land.side = LEVELS[i].side;
        land.seed = LEVELS[i].seed;
        land.out = fopen(path, "w");
        if (!land.out) {
            perror(path);
            return 1;
        }
        EMIT(&land, "MYRIAD_LEVEL 1\n# Written by tools/horde_maps.\nsize %d %d\n", land.side, land.side);
        LEVELS[i].emit(&land);
        land_emit_grids(&land);
        bool failed = ferror(land.out);
        if (fclose(land.out) || failed) {
            perror(path);
            return 1;
        }
    }
    return 0;
}
