#include "client/hud/panel_layout.h"

#include "ui/picture.h"

#include <math.h>

enum { ICON_SIDE = 24, IMAGE_HEIGHT_IN_ROW = 64, BAR_HEIGHT = 10, LABELLED_BAR_HEIGHT = 20 };

Words widget_label(Ui *ui, const Panels *panels, const Widget *widget) {
    Words values[WIDGET_MAX_ARGUMENTS + 1] = {0};
    for (int i = 0; i < WIDGET_MAX_ARGUMENTS; i++)
        values[i] = words_translate(ui, widget_text(panels, widget, (WidgetText)(WIDGET_ARGUMENT + i)));
    Words label = words_translate(ui, widget_text(panels, widget, WIDGET_LABEL));
    return strchr(label.utf8, '{') ? words_fill(ui, label, values) : label;
}

Colour widget_colour(const Widget *widget, Colour plain) {
    const Colour inks[] = {plain, THEME_MUTED, THEME_ACCENT, THEME_GOOD, THEME_BAD};
    int32_t ink = widget->numbers[WIDGET_INK];
    return ink < COUNT_OF(inks) ? inks[ink] : (Colour){(uint8_t)(ink >> 16), (uint8_t)(ink >> 8), (uint8_t)ink, 255};
}

LabelStyle widget_style(const Widget *widget) {
    static const float SIZES[WIDGET_SIZES] = {TEXT_BODY, TEXT_SMALL, TEXT_LARGE, TEXT_TITLE};
    int32_t size = widget->numbers[WIDGET_SIZE];
    return (LabelStyle){SIZES[size], widget_colour(widget, THEME_TEXT), (Align)widget->numbers[WIDGET_ALIGN],
                        .bold = size >= WIDGET_LARGE};
}

static float aspect_of(Ui *ui, const Panels *panels, const Widget *image) {
    Rect size = ui_picture_size(ui, widget_text(panels, image, WIDGET_PICTURE));
    return size.width > 0 && size.height > 0 ? size.width / size.height : 1;
}

/* 0 for a widget that takes what room there is. */
static float own_width(Ui *ui, const Panels *panels, const Widget *widget, bool in_row) {
    int32_t kind = widget->numbers[WIDGET_KIND];
    float height = (float)widget->numbers[WIDGET_HEIGHT];
    if (widget->numbers[WIDGET_WIDTH]) return (float)widget->numbers[WIDGET_WIDTH];
    if (kind == WIDGET_ICON) return height > 0 ? height : ICON_SIDE;
    if (kind == WIDGET_IMAGE && in_row)
        return (height > 0 ? height : IMAGE_HEIGHT_IN_ROW) * aspect_of(ui, panels, widget);
    return 0;
}

/* `content` is the height of what a row or a column holds. */
static float height_of(Ui *ui, const Panels *panels, const Widget *widget, float width, float content) {
    if (widget->numbers[WIDGET_HEIGHT]) return fmaxf((float)widget->numbers[WIDGET_HEIGHT], content);
    switch (widget->numbers[WIDGET_KIND]) {
    case WIDGET_TEXT: return ui_paragraph_height(ui, width, widget_label(ui, panels, widget), widget_style(widget));
    case WIDGET_IMAGE: return width / aspect_of(ui, panels, widget);
    case WIDGET_ICON: return width;
    case WIDGET_BAR: return widget->texts[WIDGET_LABEL] ? LABELLED_BAR_HEIGHT : BAR_HEIGHT;
    case WIDGET_BUTTON: return THEME_ROW;
    default: return content;
    }
}

typedef struct Node {
    int32_t parent;
    float fixed;   /* a row's width that its children's own widths and the gaps take */
    int32_t loose; /* how many of its children share the rest */
    float content; /* the height of the children */
    float next;    /* where the next child goes, along the row or column */
} Node;

static bool is_row(const Widget *widget) {
    return widget->numbers[WIDGET_KIND] == WIDGET_ROW;
}

/* A parent comes before its children, so widths and places are settled forward, and heights backward. */
void panel_layout(Ui *ui, const Panels *panels, const Panel *panel, float width, Rect rects[PANELS_MAX_WIDGETS]) {
    const Widget *widgets = panels->widgets + panel->first;
    Node nodes[PANELS_MAX_WIDGETS];
    nodes[0] = (Node){0};
    rects[0] = (Rect){.width = width};
    for (int32_t i = 1; i < panel->count; i++) {
        int32_t parent = i - 1;
        while (parent && widgets[parent].numbers[WIDGET_DEPTH] >= widgets[i].numbers[WIDGET_DEPTH])
            parent = nodes[parent].parent;
        nodes[i] = (Node){.parent = parent};
        rects[i] = (Rect){.width = own_width(ui, panels, &widgets[i], is_row(&widgets[parent]))};
        nodes[parent].fixed += rects[i].width + (i > parent + 1 ? PANEL_GAP : 0);
        nodes[parent].loose += rects[i].width <= 0;
    }
    for (int32_t i = 1; i < panel->count; i++) {
        const Node *parent = &nodes[nodes[i].parent];
        float room = rects[nodes[i].parent].width;
        if (rects[i].width <= 0 && is_row(&widgets[nodes[i].parent]))
            rects[i].width = fmaxf(room - parent->fixed, 1) / (float)parent->loose;
        if (rects[i].width <= 0 || rects[i].width > room) rects[i].width = room;
    }
    for (int32_t i = panel->count - 1; i > 0; i--) {
        int32_t parent = nodes[i].parent;
        float height = rects[i].height = height_of(ui, panels, &widgets[i], rects[i].width, nodes[i].content);
        nodes[parent].content = is_row(&widgets[parent])
                                    ? fmaxf(nodes[parent].content, height)
                                    : nodes[parent].content + height + (i > parent + 1 ? PANEL_GAP : 0);
    }
    rects[0].height = nodes[0].content;
    for (int32_t i = 1; i < panel->count; i++) {
        Node *parent = &nodes[nodes[i].parent];
        Rect within = rects[nodes[i].parent];
        bool in_row = is_row(&widgets[nodes[i].parent]);
        rects[i].x = within.x + (in_row ? parent->next : (within.width - rects[i].width) / 2);
        rects[i].y = within.y + (in_row ? (within.height - rects[i].height) / 2 : parent->next);
        parent->next += (in_row ? rects[i].width : rects[i].height) + PANEL_GAP;
    }
}
