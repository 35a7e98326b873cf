/* Draws the game's pictures by their paths, such as "pictures/briefing.jpg". A picture is loaded when it is first
 * asked for. One that cannot be is reported in the console, and is not drawn. */
#pragma once

#include "ui/ui.h"

typedef enum PictureFit {
    PICTURE_CONTAIN, /* whole and in proportion, in the middle of the rectangle */
    PICTURE_COVER,   /* in proportion, and cropped to fill the rectangle */
    PICTURE_STRETCH,
} PictureFit;

typedef struct PictureStyle {
    PictureFit fit;
    Colour tint; /* multiplies the picture; zeroed, it leaves the picture as it is */
    float corner;
} PictureStyle;

/* False if there is no such picture, which a NULL or empty path also means. Then draw something else. */
bool ui_picture(Ui *ui, Rect rect, const char *path, PictureStyle style);
/* A nine-slice: the picture is cut in thirds both ways. Its corners are drawn `corner` wide, and the rest is stretched
 * between them. */
bool ui_nine_slice(Ui *ui, Rect rect, const char *path, float corner);
/* The picture's size in its own pixels, at 0, 0. It has no width if there is no such picture. */
Rect ui_picture_size(Ui *ui, const char *path);
