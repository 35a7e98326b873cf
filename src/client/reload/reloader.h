/* Keeps the app's rules, looks, sounds, scripts and shaders up to date with their files: see docs/reloading.md. What is
 * at error stays as it last was, and the console says why. */
#pragma once

#include "base/text.h"
#include "render/units/visuals.h"

typedef struct App App;
typedef struct Reloader Reloader;

/* Call it before the files are first read, so that no change is missed. */
Reloader *reloader_create(const App *app);
/* Rules that were reloaded last until then. */
void reloader_destroy(Reloader *reloader);
/* For a script that may lie outside the game's folder. */
void reloader_watch_script(Reloader *reloader, const char *path);

typedef enum RulesAnswer {
    RULES_TAKEN,
    RULES_REFUSED,
    RULES_NEED_CONSENT, /* something would be lost, so the player is asked */
} RulesAnswer;

/* The world that uses what is reloaded. Any of its functions may be NULL, but `take_visuals`. */
typedef struct Reloadee {
    void *self;
    /* If it takes them, `take_visuals` follows at once. Otherwise `diag` says why not. */
    RulesAnswer (*try_rules)(void *self, const Rules *rules, bool consented, Diag *diag);
    /* App.visuals and App.desc.rules are the new ones, and the old looks are freed after it. */
    void (*take_visuals)(void *self, App *app);
    /* App.script_library is the new one. */
    void (*take_scripts)(void *self, App *app, Diag *diag);
} Reloadee;

/* Once a frame, before the world declares anything. */
void reloader_poll(App *app, const Reloadee *world);
