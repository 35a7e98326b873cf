/* Saving and leaving, and the questions that keep either from losing work. */
#include "editor/screens/editor_screen.h"

#include "client/screens/screens.h"

enum { WIDTH = 600, HEIGHT = 204, PATH_SIZE = 4096 };

typedef struct Prompt {
    Editor *editor;
    EditorExit then;
    char path[PATH_SIZE];
    void (*question)(struct Prompt *prompt, App *app); /* the one that it is asking now */
} Prompt;

static void go(App *app, EditorExit destination) {
    if (destination == EDITOR_QUIT) app->quit = true;
    if (destination != EDITOR_TO_MAIN_MENU) return;
    /* So that the menus list what was just made. They reported invalid files when the game began. */
    app->catalogue = catalogue_load(&app->arena, app->desc.game, &(Diag){0});
    app_enter(app, &MAIN_MENU_SCREEN);
}

static void write_file(Editor *editor, App *app, const char *path, EditorExit then) {
    if (!level_file_save(&editor->file, path, &app->errors)) {
        editor_show_status(editor, TR_LATER("Not saved. Your changes are still here, and so is the old file."), true);
        return;
    }
    editor->autosave_failed = false;
    editor_show_status(editor, TR_LATER("Saved."), false);
    go(app, then);
}

static Dialog ask(Ui *ui, const char *name, Words title, Words text, Rect *foot) {
    Dialog dialog = dialog_begin(ui, name, title, WIDTH, HEIGHT);
    *foot = dialog_foot(&dialog);
    ui_paragraph(ui, dialog.body, text, (LabelStyle){0});
    return dialog;
}

static bool answer(Ui *ui, Rect foot, int place, Words label, ButtonLook look) {
    return ui_button(ui, rect_cell(foot, 3, 1, THEME_GAP, place), label, look);
}

static Words name_of(const char *path) {
    return words_verbatim(path_name(path));
}

static void declare_replacing(Prompt *prompt, App *app) {
    Ui *ui = &app->ui;
    Editor *editor = prompt->editor;
    Words text = strcmp(prompt->path, editor->file.path)
                     ? TR(ui, "There is a file called {1} already.", name_of(prompt->path))
                     : TR(ui, "Another program has changed {1} since the editor read it. Saving drops those changes.",
                          name_of(prompt->path));
    Rect foot;
    Dialog dialog = ask(ui, "replace", TR(ui, "Replace the file?"), text, &foot);
    if (answer(ui, foot, 0, TR(ui, "Back"), LOOK_PLAIN) || dialog.dismissed) app_leave(app);
    if (!answer(ui, foot, 2, TR(ui, "Replace"), LOOK_DANGER)) return;
    app_leave(app);
    write_file(editor, app, prompt->path, prompt->then);
}

/* From a panel, which either closes or turns into the question of replacing. */
static void save_from(Prompt *prompt, App *app) {
    if (level_file_would_overwrite(&prompt->editor->file, prompt->path)) {
        prompt->question = declare_replacing;
        return;
    }
    app_leave(app);
    write_file(prompt->editor, app, prompt->path, prompt->then);
}

static void declare_save_as(Prompt *prompt, App *app) {
    Ui *ui = &app->ui;
    Rect foot;
    Dialog dialog =
        ask(ui, "save as", TR(ui, "Save as"), TR(ui, "The menus list the files in the game's levels folder."), &foot);
    ui_text_field(ui, rect_cut_bottom(&dialog.body, THEME_ROW, 0), "path", prompt->path, PATH_SIZE, NULL);
    if (answer(ui, foot, 0, TR(ui, "Back"), LOOK_PLAIN) || dialog.dismissed) app_leave(app);
    bool named = prompt->path[0];
    if (answer(ui, foot, 2, TR(ui, "Save"), named ? LOOK_PRIMARY : LOOK_DISABLED) || (named && dialog.accepted))
        save_from(prompt, app);
}

static void declare_unsaved(Prompt *prompt, App *app) {
    Ui *ui = &app->ui;
    Rect foot;
    Dialog dialog = ask(ui, "unsaved", TR(ui, "Save your changes?"),
                        TR(ui, "{1} has changes that are not saved.", name_of(prompt->path)), &foot);
    if (answer(ui, foot, 0, TR(ui, "Back"), LOOK_PLAIN) || dialog.dismissed) app_leave(app);
    if (answer(ui, foot, 1, TR(ui, "Discard"), LOOK_DANGER)) {
        level_file_discard(&prompt->editor->file);
        go(app, prompt->then);
    }
    if (answer(ui, foot, 2, TR(ui, "Save"), LOOK_PRIMARY) || dialog.accepted) save_from(prompt, app);
}

static void declare_recovery(Prompt *prompt, App *app) {
    Editor *editor = prompt->editor;
    Ui *ui = &app->ui;
    Rect foot;
    Dialog dialog = ask(ui, "rescue", TR(ui, "Recover your changes?"),
                        TR(ui, "The editor ended before your changes to {1} were saved, but it kept a copy.",
                           name_of(editor->file.path)),
                        &foot);
    if (answer(ui, foot, 0, TR(ui, "Discard"), LOOK_DANGER)) {
        level_file_drop_recovered(&editor->file);
        app_leave(app);
    } else if (answer(ui, foot, 2, TR(ui, "Recover"), LOOK_PRIMARY) || dialog.accepted) {
        level_file_accept_recovered(&editor->file);
        editor->tool_state.object_editor.document = editor->viewport.document = editor->file.document;
        editor->file.document->resized = true;
        app_leave(app);
    }
}

static void declare(void *self, App *app) {
    Prompt *prompt = self;
    prompt->question(prompt, app);
}

static void close_prompt(void *self) {
    const Prompt *prompt = self;
    if (prompt->then) prompt->editor->asking = false;
}

static void enter(Editor *editor, App *app, void (*question)(Prompt *prompt, App *app), EditorExit then) {
    static const Screen SCREEN = {sizeof(Prompt), declare, .close = close_prompt};
    Prompt *prompt = app_enter(app, &SCREEN);
    *prompt = (Prompt){editor, then, .question = question};
    (void)snprintf(prompt->path, PATH_SIZE, "%s", editor->file.path);
}

void editor_save(Editor *editor, App *app) {
    tool_release(&editor->tool_state);
    if (level_file_would_overwrite(&editor->file, editor->file.path))
        enter(editor, app, declare_replacing, EDITOR_STAY);
    else
        write_file(editor, app, editor->file.path, EDITOR_STAY);
}

void editor_save_as(Editor *editor, App *app) {
    enter(editor, app, declare_save_as, EDITOR_STAY);
}

void editor_exit(Editor *editor, App *app, EditorExit destination) {
    editor->asking = level_file_is_unsaved(&editor->file);
    if (editor->asking)
        enter(editor, app, declare_unsaved, destination);
    else
        go(app, destination);
}

void editor_offer_recovery(Editor *editor, App *app) {
    enter(editor, app, declare_recovery, EDITOR_STAY);
}
