/* Writes the models of a game's DESIGNS, as in: make_models game/models */
#include "base/arena.h"
#include "design.h"
#include "glb.h"

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        (void)fputs("Usage: make_models FOLDER\nWrites a game's models into a folder that exists.\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Diag diag = {0};
    Kit *kit = ARENA_NEW(&arena, Kit);
    for (int list = 0; DESIGNS[list]; list++)
        for (const Design *design = DESIGNS[list]; design->name && !diag.count; design++) {
            kit_init(kit);
            design->build(kit);
            glb_write(kit, arena_format(&arena, "%s/%s.glb", argv[1], design->name), &diag);
        }
    (void)fputs(diag.text, stderr);
    arena_free(&arena);
    return diag.count > 0;
}
