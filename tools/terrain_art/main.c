/* Writes the art of the terrain examples: make_terrain_art examples/terrain */
#include "art.h"

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        (void)fputs("Usage: make_terrain_art FOLDER\nWrites the textures and trees of examples/terrain.\n", stderr);
        return 2;
    }
    Diag diag = {0};
    bool written = textures_write(argv[1], &diag) && trees_write(argv[1], &diag);
    (void)fputs(diag.text, stderr);
    return !written;
}
