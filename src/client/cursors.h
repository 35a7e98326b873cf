/* A game's own cursors: the pictures that `[interface]` names, and the choice among them. */
#pragma once

#include "os/game_folder.h"
#include "platform/input.h"
#include "rules/interface_rules.h"
#include "view/verbs.h"

/* Zeroed, it has none. */
typedef struct Cursors {
    CursorPicture pictures[CURSOR_ROLE_COUNT]; /* with no pixels where the game has none */
} Cursors;

/* A cursor that cannot be loaded is reported and left out. `revision` must differ from that of each earlier call. */
Cursors cursors_load(Arena *arena, const GameFolder *game, const InterfaceRules *rules, uint32_t revision, Diag *diag);
/* The picture in place of the system's `shape`, where a click would give `verb`, which may be NULL. It has no pixels if
 * the system's cursor stays. */
CursorPicture cursors_choose(const Cursors *cursors, Cursor shape, const Verb *verb);
