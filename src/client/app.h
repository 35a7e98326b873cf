/* The application: the UI, the settings, the sounds, and a stack of screens (menus, matches and the editor). It knows
 * no window, clock or audio device. Its caller feeds it input and carries out its requests, so a browser or a test can
 * drive it too. */
#pragma once

#include "client/console.h"
#include "client/files/catalogue.h"
#include "client/files/script_library.h"
#include "client/files/settings.h"
#include "client/frame_times.h"
#include "client/interface_art.h"
#include "client/runner.h"
#include "client/sounds.h"
#include "project/shipped_games.h"
#include "render/painter.h"
#include "render/units/visuals.h"
#include "rules/rules.h"
#include "ui/ui.h"

#include <stdio.h>

typedef struct App App;
typedef struct Reloader Reloader;

/* One kind of screen. Each call gets its state, which is `size` zeroed bytes at first. */
typedef struct Screen {
    size_t size;
    /* Declares the widgets, in each frame in which this screen is on top. */
    void (*declare)(void *self, App *app);
    /* May be NULL. Called after an `open` that failed, too. */
    void (*close)(void *self);

    /* A screen with a world has these three, and lies at the bottom of the stack. The others are panels over it. */
    bool (*open)(void *self, App *app, Diag *diag);
    /* Called in every frame, before any `declare`. `world` is the input that the UI did not take. */
    void (*advance)(void *self, App *app, const Input *world, bool covered);
    /* Draws the world and then the UI. False if there was nothing to draw to. */
    bool (*draw)(void *self, App *app);

    /* For app_keep_world: lets go of the device, the models and the rules. `open` is called again on its return. */
    void (*wait)(void *self);
    /* May be NULL. True if the screen has unsaved work. It then asks the player, and sets App.quit again once it has
     * none. */
    bool (*delays_quit)(void *self);
} Screen;

/* A screen that the main menu can offer. */
typedef struct MenuEntry {
    MenuItemKind kind;
    const char *title, *about; /* English */
    const Screen *screen;
} MenuEntry;

/* Downloads a saved game or a replay from a browser's storage, or uploads one. */
typedef struct FileTransfer {
    void (*download)(const char *path);
    /* Asks the player for a file. In some later frame `take_chosen` gives the path of a copy, and until then NULL. */
    void (*choose)(const char *extension);
    const char *(*take_chosen)(Arena *arena);
} FileTransfer;

/* All that an AppDesc points to must outlive the app. */
typedef struct AppDesc {
    const GameFolder *game;
    const Rules *rules; /* App.desc has the newest, after a reload */
    Machine machine;
    uint64_t seed;             /* of the first match; each later one has the next */
    TickHook hook;             /* for the first match alone */
    Gpu *gpu;                  /* NULL to draw nothing */
    const char *settings_path; /* shared settings; each game's own go in `games` beside them. NULL keeps none */
    const char *save_folder;   /* App.desc has the game's id added; NULL keeps no saves or replays */
    FILE *log;                 /* is told of each error that the player is; may be NULL */
    const MenuEntry *entries;  /* those that only some programs have, such as the editor */
    int entry_count;
    ShippedGames other_games; /* that the main menu offers to switch to */
    bool in_browser;          /* a browser can neither quit nor host */
    /* Opens a place to write a bot for a challenge. With NULL, the player is told the commands that run one. */
    void (*open_challenge)(App *app, const ListedLevel *challenge);
    /* May be NULL. True if the present match is of that challenge, which it then runs with the bot as it is now. */
    bool (*repeat_challenge)(App *app);
    SystemFonts system_fonts;
    const FileTransfer *transfer; /* NULL where the player can reach the files themselves */
    const char *const *adapters;  /* the choices for Settings.adapter, up to a NULL; NULL where there is no choice */
} AppDesc;

typedef struct OpenScreen {
    const Screen *screen;
    void *state;
    Arena arena;
} OpenScreen;

enum { APP_MAX_SCREENS = 8 };

struct App {
    AppDesc desc;
    Arena arena;
    Ui ui;
    Settings settings; /* saved as they change */
    GameCatalogue catalogue;
    ScriptLibrary script_library;
    const char *own_helpers; /* the folder beside the settings; NULL with none */
    Console console;
    Reloader *reloader; /* a world that polls it may be given new rules, models and a new script library */
    Visuals *visuals;
    Painter *painter; /* NULL when nothing is drawn */
    InterfaceArt *interface_art;
    Sounds *sounds;
    Diag errors;     /* whatever is added here is shown in the next frame */
    int match_count; /* begun so far */
    bool quit;
    const ShippedGame *next_game; /* with `quit`: the one of AppDesc.other_games that is to take this one's place */

    /* Of the present frame. */
    const Input *input;      /* unfiltered, whether the UI or the world took it */
    const Verb *cursor_verb; /* the order that a click on the world would give; may be NULL */
    WindowRequests requests;
    uint32_t frame;

    /* The rest is the app's own. */
    SettingsFile settings_file;
    FrameTimes frame_times;
    OpenScreen stack[APP_MAX_SCREENS];
    int depth;
    OpenScreen coming, waiting;
    bool leaving, keeping, returning;
};

/* The file that an app would keep its settings in, not yet loaded. `shared` is AppDesc.settings_path. */
SettingsFile app_settings_file(Arena *arena, const GameFolder *game, const Rules *rules, const char *shared);

/* The app has no screen until app_enter gives it one with a world. */
App *app_create(const AppDesc *desc);
/* False, with the reasons in `diag`, if there were errors that no screen could show. */
bool app_destroy(App *app, Diag *diag);

/* One frame, which waits for nothing unless a world has to be opened. Afterwards, act on App.requests and App.quit.
 * `seconds` is since any fixed moment. False if there was nothing to draw to. */
bool app_frame(App *app, const Input *input, double seconds);

/* Returns the new screen's state, for the caller to fill. A panel goes on top. A screen with a world is opened in the
 * next frame and replaces all the others, unless it fails. */
void *app_enter(App *app, const Screen *screen);
/* Closes the panel that is on top, once this frame is done. */
void app_leave(App *app);

/* After app_enter of a world: the present one is not closed, but waits for app_return. */
void app_keep_world(App *app);
bool app_can_return(const App *app);
/* The world that waits replaces all other screens in the next frame. */
void app_return(App *app);

/* Hot reload, in reload/reloader.c, keeps the app's rules, models, sounds, scripts and shaders up to date with their
 * files: see docs/reloading.md. A file with an error keeps its last version, and the console says why. */

/* Call before the files are first read, so that no change is missed. */
Reloader *reloader_create(const App *app);
/* Frees every reloaded version of the rules. */
void reloader_destroy(Reloader *reloader);
/* Watches a script that may lie outside the game's folder. */
void reloader_watch_script(Reloader *reloader, const char *path);

typedef enum RulesAnswer {
    RULES_TAKEN,
    RULES_REFUSED,
    RULES_NEED_CONSENT, /* something would be lost, so the player is asked */
} RulesAnswer;

/* The world that uses what is reloaded. Any of its functions may be NULL, except `take_visuals`. */
typedef struct ReloadTarget {
    void *self;
    /* If the world takes the rules, `take_visuals` follows at once. Otherwise `diag` says why not. */
    RulesAnswer (*try_rules)(void *self, const Rules *rules, bool consented, Diag *diag);
    /* App.visuals and App.desc.rules are the new ones, and the old visuals are freed after this call. */
    void (*take_visuals)(void *self, App *app);
    /* App.script_library is the new one. */
    void (*take_scripts)(void *self, App *app, Diag *diag);
} ReloadTarget;

/* Call once a frame, before the world declares anything. */
void reloader_poll(App *app, const ReloadTarget *world);

/* reload/rules_losses.c finds what a match would lose for good if its rules were hot reloaded, such as a unit type that
 * is gone. docs/state.md says what becomes of each change. */

/* Adds a line for each thing that `next` takes away from `last`. False if there is none. */
bool rules_list_losses(const Rules *last, const Rules *next, Diag *losses);
