/* The main menu's way into the editor: a new level in the game's `levels` folder, or one that is there. */
#include "editor/screens/editor_screen.h"

#include "client/screens/map_preview.h"
#include "project/game.h"

enum { WIDTH = 820, HEIGHT = 460, MAX_LISTED = 512 };

typedef struct LevelPicker {
    Arena arena, preview_arena;
    GameFiles files;
    ListState list;
    int previewed; /* counts from 1 */
    Level level;
    MapPreview preview; /* with no level if the file has errors */
    char name[NAME_SIZE];
    char recoverable[NAME_SIZE]; /* a level that was never saved, but left an autosave */
    SizeFields size;
} LevelPicker;

static const char *own_path(LevelPicker *picker, const GameFolder *game, const char *file_name) {
    return path_join(&picker->arena, game->own, path_join(&picker->arena, "levels", file_name));
}

static const char *new_file_name(LevelPicker *picker) {
    return arena_format(&picker->preview_arena, "%s.level", picker->name);
}

static bool name_is_taken(LevelPicker *picker) {
    char name[NAME_SIZE + sizeof ".level"];
    (void)snprintf(name, sizeof name, "%s.level", picker->name);
    for (int32_t i = 0; i < picker->files.count; i++)
        if (span_is(span_of(name), picker->files.items[i].name)) return true;
    return false;
}

static void find_recoverable(LevelPicker *picker, const GameFolder *game) {
    Arena *arena = &picker->arena;
    GameFiles autosaves = game_folder_list(arena, game, "levels", ".autosave", &(Diag){0});
    for (const GameFile *file = autosaves.items; file < autosaves.items + autosaves.count; file++) {
        (void)snprintf(picker->name, sizeof picker->name, "%s", path_stem(arena, path_stem(arena, file->name)));
        if (file->root == game->own && !name_is_taken(picker)) memcpy(picker->recoverable, picker->name, NAME_SIZE);
    }
    memcpy(picker->name, picker->recoverable, NAME_SIZE);
}

static void begin(LevelPicker *picker, App *app) {
    picker->files = game_folder_list(&picker->arena, app->desc.game, "levels", ".level", &(Diag){0});
    picker->files.count = int_min(picker->files.count, MAX_LISTED);
    picker->size = size_fields_make(EDITOR_DEFAULT_SIDE, EDITOR_DEFAULT_SIDE);
    find_recoverable(picker, app->desc.game);
    for (int number = 1; !picker->name[0] || name_is_taken(picker); number++)
        (void)snprintf(picker->name, sizeof picker->name, "map-%d", number);
}

static void open_level(App *app, const LevelFileDesc *desc) {
    Arena scratch = {0};
    LevelFile file = {0};
    /* A stranger's game may have links in the place of the folder or the file. */
    bool inside =
        folder_make_for(desc->path, &app->errors) &&
        (file_is_within(file_exists(desc->path) ? desc->path : path_folder(&scratch, desc->path),
                        app->desc.game->own) ||
         diag_error(&app->errors, (Where){.file = desc->path}, "a link leads this outside the game's folder"));
    if (inside && level_file_open(&file, desc, &app->errors)) editor_enter(app, &file);
    level_file_close(&file);
    arena_free(&scratch);
}

static void declare_new(LevelPicker *picker, App *app, Rect rest, Rect button, bool accepted) {
    static const char ALLOWED[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    Ui *ui = &app->ui;
    dialog_heading(ui, rect_cut_top(&rest, THEME_ROW, 0), TR(ui, "A new level"));
    Rect row = rect_cut_top(&rest, THEME_ROW, DIALOG_ROW_GAP);
    ui_label(ui, rect_cut_left(&row, row.width / 4 - THEME_GAP / 2.0F, 0), TR(ui, "Name"), (LabelStyle){0});
    ui_text_field(ui, row, "name", picker->name, sizeof picker->name, ALLOWED);
    Tile size = {0};
    bool ready = size_fields_declare(&picker->size, ui, &rest, &size) && picker->name[0];
    bool taken = name_is_taken(picker);
    rect_cut_top(&rest, THEME_GAP, 0);
    Words note = TR(ui, "It is saved in the game's levels folder. With a start for each player, it is a skirmish map.");
    if (picker->name[0] && !strcmp(picker->name, picker->recoverable))
        note =
            TR(ui, "A level of this name was never saved. Create it, and the editor will offer to recover your work.");
    if (taken) note = TR(ui, "There is a level of that name already.");
    ui_paragraph(ui, rest, note, (LabelStyle){.colour = taken ? THEME_BAD : THEME_MUTED});
    ready &= !taken;
    if (ui_button(ui, button, TR(ui, "Create"), ready ? LOOK_PRIMARY : LOOK_DISABLED) || (ready && accepted))
        open_level(app,
                   &(LevelFileDesc){own_path(picker, app->desc.game, new_file_name(picker)), NULL, size.x, size.z});
}

static void draw_preview(LevelPicker *picker, App *app, Rect room) {
    if (picker->previewed != picker->list.chosen + 1) {
        picker->previewed = picker->list.chosen + 1;
        arena_free(&picker->preview_arena);
        picker->preview = (MapPreview){0};
        app->ui.list.pictures[UI_IMAGE_MINIMAP] = (UiPicture){0};
        if (game_load_level(&picker->preview_arena, picker->files.items[picker->list.chosen].path, &picker->level,
                            &(Diag){0}))
            picker->preview =
                map_preview_make(&picker->preview_arena, &picker->level, app->desc.rules, app->visuals, app->frame);
    }
    if (picker->preview.level) map_preview_draw(&picker->preview, &app->ui, room);
}

static void declare_old(LevelPicker *picker, App *app, Rect rest, Rect button) {
    Ui *ui = &app->ui;
    const GameFiles *files = &picker->files;
    dialog_heading(ui, rect_cut_top(&rest, THEME_ROW, 0), TR(ui, "The game's levels"));
    Rect room = rect_cut_right(&rest, rest.width / 2, THEME_GAP);
    Words names[MAX_LISTED];
    for (int32_t i = 0; i < files->count; i++)
        names[i] =
            words_figures(ui, "%.*s", (int)(strlen(files->items[i].name) - strlen(".level")), files->items[i].name);
    ui_list(ui, rest, "levels", names, files->count, &picker->list);
    if (!files->count) return;
    draw_preview(picker, app, rect_cut_top(&room, room.width, THEME_GAP));
    const GameFile *file = &files->items[picker->list.chosen];
    if (file->root != app->desc.game->own)
        ui_paragraph(ui, room, TR(ui, "This one is the base game's. Saving gives your game a copy."),
                     (LabelStyle){TEXT_SMALL + 1, .colour = THEME_MUTED});
    if (ui_button(ui, button, TR(ui, "Edit"), LOOK_PLAIN))
        open_level(app, &(LevelFileDesc){own_path(picker, app->desc.game, file->name), .template_path = file->path});
}

static void declare(void *self, App *app) {
    LevelPicker *picker = self;
    Ui *ui = &app->ui;
    if (!picker->files.items) begin(picker, app);
    Dialog dialog = dialog_begin(ui, "chooser", TR(ui, "Editor"), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    Rect left = rect_cut_left(&dialog.body, 0.56F * dialog.body.width, 3 * THEME_GAP);
    Rect left_foot = rect_cut_left(&foot, left.width, 0);
    if (dialog_back(ui, &dialog, &left_foot)) app_leave(app);
    declare_old(picker, app, left, rect_cut_right(&left_foot, DIALOG_BUTTON_WIDTH, 0));
    ui_box(ui, (Rect){dialog.body.x - 1.5F * THEME_GAP, left.y, 1, foot.y + foot.height - left.y}, 0, THEME_EDGE);
    declare_new(picker, app, dialog.body, rect_cut_right(&foot, DIALOG_BUTTON_WIDTH, 0), dialog.accepted);
}

static void close_picker(void *self) {
    LevelPicker *picker = self;
    arena_free(&picker->arena);
    arena_free(&picker->preview_arena);
}

const Screen EDITOR_CHOOSER_SCREEN = {sizeof(LevelPicker), declare, .close = close_picker};
