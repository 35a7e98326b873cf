/* The fields for a map's size, and the panel that changes it. */
#include "editor/screens/editing.h"

#include "base/decimal.h"
#include "editor/resize.h"

SizeFields size_fields_make(int32_t width, int32_t depth) {
    SizeFields fields;
    (void)snprintf(fields.width, sizeof fields.width, "%d", (uint16_t)width);
    (void)snprintf(fields.depth, sizeof fields.depth, "%d", (uint16_t)depth);
    return fields;
}

static bool side_field(Ui *ui, Rect rect, Words label, char *text, size_t size, int32_t *side) {
    ui_label(ui, rect_cut_left(&rect, rect.width / 2, 0), label, (LabelStyle){0});
    ui_text_field(ui, rect, label.utf8, text, size, "0123456789");
    bool valid = decimal_read(span_of(text), (Quantity){"", 1, 1, MAX_MAP_SIDE}, side, &(Diag){0});
    if (!valid) ui_border(ui, rect, THEME_CORNER, 1.5F, THEME_BAD);
    return valid;
}

bool size_fields_declare(SizeFields *fields, Ui *ui, Rect *rest, Tile *size) {
    Rect row = rect_cut_top(rest, THEME_ROW, DIALOG_ROW_GAP);
    bool wide = side_field(ui, rect_cell(row, 2, 1, 2 * THEME_GAP, 0), TR(ui, "Width"), fields->width,
                           sizeof fields->width, &size->x);
    bool deep = side_field(ui, rect_cell(row, 2, 1, 2 * THEME_GAP, 1), TR(ui, "Depth"), fields->depth,
                           sizeof fields->depth, &size->z);
    if (!wide || !deep)
        ui_label(ui, rect_cut_top(rest, THEME_ROW, 0),
                 TR(ui, "A side is from 1 to {1} tiles.", words_number(ui, MAX_MAP_SIDE)),
                 (LabelStyle){.colour = THEME_BAD});
    return wide && deep;
}

typedef struct ResizeDialog {
    Editor *editor;
    SizeFields fields;
} ResizeDialog;

static void declare_resize(void *self, App *app) {
    enum { WIDTH = 480, HEIGHT = 280, TEXT_HEIGHT = 52 };
    ResizeDialog *state = self;
    Document *document = state->editor->file.document;
    Ui *ui = &app->ui;
    Dialog dialog = dialog_begin(ui, "resize", TR(ui, "Resize"), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    ui_paragraph(ui, rect_cut_top(&dialog.body, TEXT_HEIGHT, 0),
                 TR(ui, "The map grows or shrinks about its centre, and all that is on it stays together."),
                 (LabelStyle){.colour = THEME_MUTED});
    Tile size = {0};
    bool valid = size_fields_declare(&state->fields, ui, &dialog.body, &size);
    int32_t losses = valid ? resize_losses(&document->contents, size.x, size.z) : 0;
    if (losses)
        ui_label(ui, rect_cut_top(&dialog.body, THEME_ROW, 0),
                 TR(ui, "Things that will fall off the edge: {1}", words_number(ui, losses)),
                 (LabelStyle){.colour = THEME_ACCENT});
    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    if (!dialog_accept(ui, &dialog, &foot, TR(ui, "Resize"), valid)) return;
    app_leave(app);
    resize_map(document, size.x, size.z);
}

void editor_resize_enter(Editor *editor, App *app) {
    static const Screen SCREEN = {sizeof(ResizeDialog), .declare = declare_resize};
    const Terrain *terrain = &editor->file.document->contents.terrain;
    *(ResizeDialog *)app_enter(app, &SCREEN) = (ResizeDialog){editor, size_fields_make(terrain->width, terrain->depth)};
}
