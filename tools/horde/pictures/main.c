/* Writes Horde's icons, cursors, logo and ground textures: make_horde_pictures games/horde */
#include "pictures.h"

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        (void)fputs("Usage: make_horde_pictures GAME\nWrites Horde's pictures into a game's folder.\n", stderr);
        return 2;
    }
    Diag diag = {0};
    for (const Drawing *drawing = ICONS; drawing->path; drawing++) drawing_write(drawing, argv[1], &diag);
    for (const Drawing *drawing = THEME; drawing->path; drawing++) drawing_write(drawing, argv[1], &diag);
    grounds_write(argv[1], &diag);
    (void)fputs(diag.text, stderr);
    return diag.count > 0;
}
