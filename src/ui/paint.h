/* Draws shapes, labels and wrapped text, in the UI's units. None of these takes input. */
#pragma once

#include "ui/words.h"

void ui_box(Ui *ui, Rect rect, float corner, Colour colour);
void ui_gradient(Ui *ui, Rect rect, float corner, Colour top, Colour bottom);
/* Just inside `rect`, and at least a pixel wide. */
void ui_border(Ui *ui, Rect rect, float corner, float width, Colour colour);
void ui_line(Ui *ui, float from_x, float from_y, float to_x, float to_y, float width, Colour colour);
/* `source` is in the image's own pixels. */
void ui_image(Ui *ui, Rect rect, UiImage image, Rect source, Colour tint);

/* A zeroed LabelStyle is TEXT_BODY in THEME_TEXT, from the left. */
typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;
typedef struct LabelStyle {
    float size;
    Colour colour;
    Align align;
    bool bold;
    bool shadow; /* for text that lies on the world */
    bool title;  /* in the font of titles, as all from TEXT_TITLE up is */
    bool exact;  /* the text is on a colour of its own, so theme_ink does not change it */
} LabelStyle;

/* One line, in the middle of the rectangle's height. Too long a one shrinks a little, and then ends in an ellipsis. */
void ui_label(Ui *ui, Rect rect, Words words, LabelStyle style);
float ui_label_width(const Ui *ui, Words words, LabelStyle style);
/* Lines from the top, broken to fit the width. Returns their height. A paragraph that is written from right to left
 * has its left and right alignments swapped. */
float ui_paragraph(Ui *ui, Rect rect, Words words, LabelStyle style);
float ui_paragraph_height(const Ui *ui, float width, Words words, LabelStyle style);
