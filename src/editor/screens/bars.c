/* The editor's layout, and its panels besides the toolbox: the top bar, the minimap with the views, and the hint. */
#include "editor/screens/editor_screen.h"

#include "client/hud/symbols.h"

enum { BAR_HEIGHT = 46, TOOLBOX_WIDTH = 252, SIDE_WIDTH = 200, BUTTON_WIDTH = 92, ROW = 30, GAP = 4 };

static bool bar_button(Ui *ui, Rect *bar, Words label, ButtonLook look, Words tip) {
    bool clicked = ui_button(ui, rect_cut_right(bar, BUTTON_WIDTH, GAP), label, look);
    ui_tooltip(ui, tip);
    return clicked;
}

static void declare_undo(Editor *editor, Ui *ui, Rect rect, bool redo) {
    bool possible = (redo ? document_can_redo : document_can_undo)(editor->file.document);
    if (ui_tile(ui, ui_id(ui, "undo", redo), rect, false).clicks) editor_undo(editor, redo);
    ui_tooltip(ui, redo ? TR(ui, "Redo (Ctrl+Y)") : TR(ui, "Undo (Ctrl+Z)"));
    icon_draw_undo(ui, redo, rect_inset(rect, 7, 7), possible ? THEME_TEXT : THEME_DISABLED);
}

static void draw_name(const Editor *editor, Ui *ui, Rect rect) {
    Words name = words_verbatim(path_name(editor->file.path));
    LabelStyle style = {.bold = true};
    ui_label(ui, rect_cut_left(&rect, fminf(ui_label_width(ui, name, style) + 2, rect.width), THEME_GAP), name, style);
    if (level_file_is_unsaved(&editor->file))
        ui_label(ui, rect, editor->autosave_failed ? TR(ui, "not saved, and autosave fails") : TR(ui, "not saved"),
                 (LabelStyle){TEXT_SMALL, .colour = editor->autosave_failed ? THEME_BAD : THEME_ACCENT});
}

static void declare_bar(Editor *editor, App *app, Rect bar) {
    Ui *ui = &app->ui;
    ui_panel_at(ui, bar);
    bar = rect_inset(bar, 6, 6);
    Rect menu = rect_cut_left(&bar, bar.height + GAP, THEME_GAP);
    if (ui_tile(ui, ui_id(ui, "menu", 0), menu, false).clicks) editor_menu_enter(editor, app);
    ui_tooltip(ui, TR(ui, "Menu"));
    symbol_draw(ui, SYMBOL_MENU, rect_inset(menu, 8, 8), THEME_TEXT);

    if (bar_button(ui, &bar, TR(ui, "Play"), LOOK_PRIMARY, TR(ui, "Play from here, and come back (F5)")))
        editor_play(editor, app);
    if (bar_button(ui, &bar, TR(ui, "Save"), LOOK_PLAIN, TR(ui, "Save (Ctrl+S)"))) editor_save(editor, app);
    rect_cut_right(&bar, THEME_GAP, 0);
    if (bar_button(ui, &bar, TR(ui, "Resize…"), LOOK_PLAIN, TR(ui, "Make the map larger or smaller")))
        editor_resize_enter(editor, app);
    if (bar_button(ui, &bar, TR(ui, "Details…"), LOOK_PLAIN, TR(ui, "Title, script, players and teams")))
        editor_details_enter(editor, app);
    rect_cut_right(&bar, THEME_GAP, 0);
    declare_undo(editor, ui, rect_cut_right(&bar, bar.height + GAP, GAP), true);
    declare_undo(editor, ui, rect_cut_right(&bar, bar.height + GAP, THEME_GAP), false);
    draw_name(editor, ui, bar);
}

static void declare_minimap(EditorViewport *viewport, Ui *ui, Rect room) {
    const Minimap *minimap = &viewport->minimap;
    const Terrain *outline = &viewport->outline;
    Rect frame = minimap_frame(outline, room);
    UiInteraction touch = ui_claim(ui, ui_id(ui, "minimap", 0), room, 0);
    if (touch.held) camera_jump(&viewport->camera, minimap_to_map(outline, frame, (vec2s){{touch.x, touch.y}}));
    ui_image(ui, frame, UI_IMAGE_MINIMAP, (Rect){0, 0, (float)minimap->width, (float)minimap->height}, THEME_WHITE);

    Rect outer = ui_clip(ui, frame);
    minimap_draw_camera(outline, frame, ui, &viewport->camera);
    ui_unclip(ui, outer);
}

static void declare_mirrors(Editor *editor, Ui *ui, Rect *rest) {
    static const char *const TITLES[MIRROR_COUNT] = {
        TR_LATER("No mirror"), TR_LATER("Mirror: east and west"), TR_LATER("Mirror: north and south"),
        TR_LATER("Mirror: a half turn"), TR_LATER("Mirror: four quarters")};
    Mirror chosen = editor->tool_state.object_editor.mirror;
    editor_caption(ui, rest, words_translate(ui, TITLES[chosen]));
    Rect row = rect_cut_top(rest, ROW, GAP);
    for (Mirror mirror = 0; mirror < MIRROR_COUNT; mirror++) {
        Rect cell = rect_cell(row, MIRROR_COUNT, 1, GAP, (int)mirror);
        if (ui_tile(ui, ui_id(ui, "mirror", (int)mirror), cell, mirror == chosen).clicks)
            editor_set_mirror(editor, mirror);
        ui_tooltip(ui, words_translate(ui, TITLES[mirror]));
        icon_draw_mirror(ui, mirror, rect_inset(cell, 6, 6), mirror == chosen ? THEME_ACCENT : THEME_TEXT);
    }
}

static void draw_verdict(const ReachMap *reach, Ui *ui, Rect rect) {
    Words verdict = TR(ui, "No start or deposit is cut off");
    if (reach->lost_deposits) verdict = TR(ui, "Deposits cut off: {1}", words_number(ui, reach->lost_deposits));
    if (reach->lost_start) verdict = TR(ui, "Start {1} is cut off", words_number(ui, reach->lost_start));
    ui_label(
        ui, rect, verdict,
        (LabelStyle){TEXT_SMALL + 1, .colour = reach->lost_start || reach->lost_deposits ? THEME_BAD : THEME_GOOD});
}

static void declare_side(Editor *editor, Ui *ui, Rect room) {
    const Terrain *outline = &editor->viewport.outline;
    float inner = room.width - 2 * THEME_GAP;
    float map_height = fmaxf(minimap_frame(outline, (Rect){0, 0, inner, inner}).height, ROW);
    const Rules *rules = editor->viewport.visuals->rules;
    bool judging = editor->viewport.reach_layer && editor->viewport.reach.judges;
    const Movement *movement = reach_movement(rules, editor->reach_class);
    bool has_classes = editor->viewport.reach_layer && movement && reach_next_class(rules, 0);
    room.height = map_height + 2 * (EDITOR_CAPTION_HEIGHT + ROW + GAP + THEME_GAP) +
                  (judging ? EDITOR_CAPTION_HEIGHT : 0) + (has_classes ? ROW + GAP : 0);
    ui_panel_at(ui, room);
    room = rect_inset(room, THEME_GAP, THEME_GAP);
    declare_minimap(&editor->viewport, ui, rect_cut_top(&room, map_height, GAP));
    declare_mirrors(editor, ui, &room);
    editor_caption(ui, &room, TR(ui, "Where units can walk"));
    ui_segments(ui, rect_cut_top(&room, ROW, GAP), "reach", (Words[]){TR(ui, "Off"), TR(ui, "Small"), TR(ui, "Large")},
                REACH_VIEW_COUNT, &editor->reach_view);
    if (has_classes && ui_button(ui, rect_cut_top(&room, ROW, GAP), words_verbatim(movement->name), LOOK_PLAIN))
        editor->reach_class = reach_next_class(rules, editor->reach_class);
    if (judging) draw_verdict(&editor->viewport.reach, ui, room);
}

/* A strip of text takes no clicks, so the ground under it can still be painted. */
static Rect draw_strip(Ui *ui, Rect room, Anchor anchor, Words words, Colour colour) {
    LabelStyle style = {TEXT_SMALL + 1, colour, .align = ALIGN_CENTRE};
    Rect strip =
        rect_anchor(room, anchor, fminf(ui_label_width(ui, words, style) + 3 * THEME_GAP, room.width), ROW - 2);
    ui_box(ui, strip, THEME_CORNER, colour_faded(THEME_PANEL, 0.9F));
    ui_label(ui, rect_inset(strip, THEME_GAP, 0), words, style);
    return strip;
}

static void draw_foot(const Editor *editor, Ui *ui, Rect room) {
    enum { PLACE_WIDTH = 170 };
    const Terrain *terrain = &editor->file.document->contents.terrain;
    Tile tile = tile_at(editor->pointer);
    Words place = words_figures(ui, "%d × %d", terrain->width, terrain->depth);
    if (editor->pointing && grid_contains(&terrain->height, tile.x, tile.z))
        place = TR(ui, "{1}, {2}, height {3}", words_number(ui, tile.x), words_number(ui, tile.z),
                   words_number(ui, cell_at(terrain, tile).height));
    draw_strip(ui, rect_cut_right(&room, PLACE_WIDTH, THEME_GAP), ANCHOR_BOTTOM_RIGHT, place, THEME_MUTED);
    if (editor->seconds < editor->status_until)
        draw_strip(ui, room, ANCHOR_BOTTOM_LEFT, words_translate(ui, editor->status),
                   editor->status_is_error ? THEME_BAD : THEME_GOOD);
    else
        draw_strip(ui, room, ANCHOR_BOTTOM_LEFT, words_translate(ui, tool_hint(editor->tool_state.tool)), THEME_TEXT);
}

void editor_declare_panels(Editor *editor, App *app) {
    Ui *ui = &app->ui;
    Rect room = rect_inset(ui->screen, THEME_GAP, THEME_GAP);
    Rect bar = rect_cut_top(&room, BAR_HEIGHT, THEME_GAP);
    draw_foot(editor, ui, rect_cut_bottom(&room, ROW, THEME_GAP));
    declare_side(editor, ui, rect_cut_right(&room, SIDE_WIDTH, 0));
    editor_declare_toolbox(editor, app, rect_cut_left(&room, TOOLBOX_WIDTH, 0));
    /* Last, since an undo can change the map's size under the others. */
    declare_bar(editor, app, bar);
}
