/* The state of the editor's screen, and the functions that the files in this folder share. */
#pragma once

#include "client/controls/camera_controls.h"
#include "client/screens/dialog.h"
#include "editor/editor.h"
#include "editor/tools.h"
#include "editor/viewport.h"

typedef enum ReachView { REACH_VIEW_OFF, REACH_VIEW_SMALL, REACH_VIEW_LARGE, REACH_VIEW_COUNT } ReachView;
typedef enum EditorExit { EDITOR_STAY, EDITOR_TO_MAIN_MENU, EDITOR_QUIT } EditorExit;

typedef struct Editor {
    LevelFile file;
    ToolState tool_state;
    EditorViewport viewport;
    CameraControls camera_controls;
    int reach_view;      /* ReachView */
    int32_t reach_class; /* the nav class that it shows */

    Eye eye;
    Point pointer; /* on the ground, which may be off the map */
    bool pointing;
    Button held; /* during a gesture */
    /* The ground's height where a drag began. Picking stays on that plane, or raising the ground would move the
     * pointer. */
    float gesture_level;
    Ghost ghosts[SCENE_MAX_GHOSTS];
    int ghost_count;

    float toolbox_offset, options_height;
    char region_name[NAME_SIZE]; /* as it is being typed */
    bool region_is_new;          /* so its name box takes keyboard focus */
    int32_t naming;              /* the object slot of the region being named, or NO_OBJECT */

    const char *status; /* the status line, in English */
    bool status_is_error;
    double seconds, status_until, autosave_due;
    bool autosave_failed;
    bool quit_asked, asking; /* `asking` while a question about unsaved work is open */
    Arena playtest_arena;
} Editor;

/* commands.c: what both keys and buttons do. */
void editor_show_status(Editor *editor, const char *english, bool bad);
void editor_select_tool(Editor *editor, Tool tool);
void editor_set_mirror(Editor *editor, Mirror mirror);
void editor_undo(Editor *editor, bool redo);
void editor_delete(Editor *editor);
void editor_play(Editor *editor, App *app);
void editor_take_key(Editor *editor, App *app, const InputEvent *event);
Key tool_key(Tool tool);

/* saving.c. Each asks first if anything would be lost, and exits only after a save that worked. */
void editor_save(Editor *editor, App *app);
void editor_save_as(Editor *editor, App *app);
void editor_exit(Editor *editor, App *app, EditorExit destination);
void editor_offer_recovery(Editor *editor, App *app);

/* dialogs.c: the menu, the level's details, and resizing. */
void editor_menu_enter(Editor *editor, App *app);
void editor_details_enter(Editor *editor, App *app);
void editor_resize_enter(Editor *editor, App *app);

typedef struct SizeFields {
    char width[8], depth[8];
} SizeFields;

SizeFields size_fields_make(int32_t width, int32_t depth);
/* Lays out the width and depth text boxes at the top of `rest`. False unless they hold a valid map size. */
bool size_fields_declare(SizeFields *fields, Ui *ui, Rect *rest, Tile *size);

/* overlays.c: lines and labels on the ground, under all the panels. */
void editor_draw_overlays(Editor *editor, Ui *ui);
/* icons.c: each icon fills the largest square in the middle of `rect`. */
void icon_draw_tool(Ui *ui, Tool tool, Rect rect, Colour colour);
void icon_draw_mirror(Ui *ui, Mirror mirror, Rect rect, Colour colour);
void icon_draw_undo(Ui *ui, bool redo, Rect rect, Colour colour);

/* toolbox.c and bars.c: the panels. */
enum { EDITOR_CAPTION_HEIGHT = 22 };
/* Draws a caption, cut off the top of `rest`. */
void editor_caption(Ui *ui, Rect *rest, Words words);
void editor_declare_toolbox(Editor *editor, App *app, Rect room);
const char *tool_hint(Tool tool);
void editor_declare_panels(Editor *editor, App *app);
