/* The app with no display, on a small game in the working directory, and a player who works its menus. */
#pragma once

#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"
#include "support/scratch.h"

#define VISIT_SETTINGS "games/Myriad.txt"

typedef struct Visit {
    App *app;
    Input input;
    double seconds;
    bool double_clicks; /* each click is the second of a pair */
} Visit;

/* The game has the maps `pair` and `trio`, the scenario "Last stand", which player 1 wins at once, and the language
 * `xx`. Files that the test has written under `game` count too. It starts from `settings.txt`, and keeps its own. */
Visit *visit_begin(Arena *arena);
/* The same on a device, in a small window. */
Visit *visit_begin_drawing(Arena *arena, Gpu *gpu);
void visit_end(Visit *visit);

/* Enough frames for one screen to give way to another. */
void visit_settle(Visit *visit);
/* A few frames, between which that much time passes for the app but not for a match. */
void visit_pass(Visit *visit, double seconds);
void visit_key(Visit *visit, Key key);
/* These fail if no such thing is on the screen. `scope` is as for ui_enter, and may be NULL. */
void visit_click(Visit *visit, const char *label);
void visit_pick(Visit *visit, const char *scope, int scope_index, const char *name, int index);

/* By the name that it gives to ui_modal. */
bool visit_shows(const Visit *visit, const char *menu);
bool visit_has_widget(const Visit *visit, const char *name, int index);
/* Lets a match run until then. */
void visit_await(Visit *visit, const char *menu);
void visit_await_widget(Visit *visit, const char *name, int index);
/* Fails unless the screen at the bottom is a match. */
const MatchScreen *visit_match(const Visit *visit);
