/* Writes the pictures and the font of Crowns: make_crowns_pictures games/crowns */
#include "painter.h"

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        (void)fputs("Usage: make_crowns_pictures GAME\nWrites the icons, theme, textures and font of Crowns.\n",
                    stderr);
        return 2;
    }
    Job job = {.folder = argv[1]};
    write_icons(&job);
    write_theme(&job);
    write_textures(&job);
    write_font(&job);
    (void)fputs(job.diag.text, stderr);
    arena_free(&job.arena);
    return job.diag.count > 0;
}
