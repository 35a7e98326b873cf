/* The parchment of the panels, and the logo. */
#include "lettering.h"
#include "motifs.h"
#include "terrain_art/tiling.h"

/* A nine-slice: parchment that darkens toward a frame of oak and gilt, with a stud in each corner. */
static void write_panel(Job *job) {
    enum { SIDE = 96 };
    Picture picture = picture_new(job, SIDE, SIDE);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            float across = fminf((float)x + 0.5F, SIDE - 0.5F - (float)x);
            float down = fminf((float)y + 0.5F, SIDE - 0.5F - (float)y);
            float depth = fminf(fminf(across, down), (across + down - 4) / GLM_SQRT2f);
            vec3s colour = between(0xd2b884, 0xecdfbe, glm_smoothstep(2, 30, depth));
            if (depth < 6) colour = rgb(depth < 4 ? 0x4a2e1a : 0xc89c40);
            if (across + down < 17) colour = rgb(across + down < 15 && depth > 2 ? 0xe0b448 : 0x4a2e1a);
            picture.pixels[y * SIDE + x] = glms_vec4_scale(glms_vec4(colour, 1), glm_clamp_zo(depth + 0.5F));
        }
    picture_write(job, picture, "theme/panel.png");
}

static void write_logo(Job *job) {
    enum { WIDTH = 600, HEIGHT = 280, BASELINE = 264 };
    const float scale = 16;
    Picture picture = picture_new(job, WIDTH, HEIGHT);
    paint_layer(picture, (Layer){SWORD, 0.62F, -84, -58, -26});
    paint_layer(picture, (Layer){SWORD, 0.62F, 84, 58, -26});
    paint_layer(picture, (Layer){CROWN, 0.62F, .y = -23});
    Path word = {0};
    float width = 0;
    for (const char *letter = "Crowns"; *letter; letter++) width += letter_trace(*letter, width, &word);
    for (int i = 0; i < word.count; i++)
        word.points[i] =
            (vec2s){{(float)WIDTH / 2 + scale * (word.points[i].x - width / 2), BASELINE - scale * word.points[i].y}};
    paint_path(picture, &word, (Shape){.colour = 0xf2c038}, 6);
    picture_write(job, picture, "theme/logo.png");
}

void write_theme(Job *job) {
    write_panel(job);
    write_logo(job);
}
