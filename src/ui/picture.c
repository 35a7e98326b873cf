#include "ui/picture.h"

#include "ui/picture_cache.h"

#include <math.h>

Rect ui_picture_size(Ui *ui, const char *path) {
    int width, height;
    if (!ui->picture_cache || !path || !picture_cache_measure(ui->picture_cache, path, &width, &height))
        return (Rect){0};
    return (Rect){0, 0, (float)width, (float)height};
}

/* `part` is in shares of the picture's width and height. */
static void draw_part(Ui *ui, int index, Rect rect, Rect part, PictureStyle style) {
    UiPicture copy = ui->list.game_pictures[index];
    Colour tint = style.tint;
    if (!tint.a && !tint.r && !tint.g && !tint.b) tint = THEME_WHITE;
    UiQuad quad = quad_box(ui_pixels(ui, rect), style.corner * ui->scale, tint);
    quad.image = UI_IMAGE_GAME;
    quad.game_picture = (uint8_t)index;
    quad.source = (Rect){part.x * (float)copy.width, part.y * (float)copy.height, part.width * (float)copy.width,
                         part.height * (float)copy.height};
    draw_list_add(&ui->list, quad);
}

bool ui_picture(Ui *ui, Rect rect, const char *path, PictureStyle style) {
    Rect file = ui_picture_size(ui, path);
    if (file.width <= 0) return false;
    Rect seen = ui->list.clip.width > 0 ? rect_overlap(ui_pixels(ui, rect), ui->list.clip) : rect;
    if (seen.width <= 0 || seen.height <= 0) return true;

    float across = rect.width / file.width;
    float down = rect.height / file.height;
    float zoom = style.fit == PICTURE_CONTAIN ? fminf(across, down) : fmaxf(across, down);
    Rect part = {0, 0, 1, 1};
    if (style.fit == PICTURE_CONTAIN) rect = rect_anchor(rect, ANCHOR_CENTRE, file.width * zoom, file.height * zoom);
    if (style.fit == PICTURE_COVER) part = rect_anchor(part, ANCHOR_CENTRE, across / zoom, down / zoom);
    int index =
        picture_cache_use(ui->picture_cache, &ui->list, path, fmaxf(file.width, file.height) * zoom * ui->scale);
    if (index >= 0) draw_part(ui, index, rect, part, style);
    return index >= 0;
}

bool ui_nine_slice(Ui *ui, Rect rect, const char *path, float corner) {
    if (ui_picture_size(ui, path).width <= 0) return false;
    corner = fminf(corner, fminf(rect.width, rect.height) / 2);
    /* The middle is stretched, so the picture keeps more detail than its corners need. */
    int index = picture_cache_use(ui->picture_cache, &ui->list, path, fmaxf(4 * corner, 64) * ui->scale);
    const float xs[] = {rect.x, rect.x + corner, rect.x + rect.width - corner, rect.x + rect.width};
    const float ys[] = {rect.y, rect.y + corner, rect.y + rect.height - corner, rect.y + rect.height};
    for (int slice = 0; slice < 9 && index >= 0; slice++) {
        int x = slice % 3;
        int y = slice / 3;
        draw_part(ui, index, (Rect){xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]},
                  rect_cell((Rect){0, 0, 1, 1}, 3, 3, 0, slice), (PictureStyle){0});
    }
    return index >= 0;
}
