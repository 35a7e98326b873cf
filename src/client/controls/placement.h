/* Building placement: the ghosts (previews) of buildings that are being placed: one under the pointer, or a row along a
 * drag. */
#pragma once

#include "client/controls/refusals.h"
#include "client/controls/wall_line.h"
#include "render/scene.h"

typedef struct Placement {
    const Terrain *terrain;
    const Rules *rules;
    BitGrid taken;
    bool turned; /* the player's choice, which stays from one building to the next */
    Ghost ghosts[MAX_ROW];
    int count;
    Verdict verdict; /* whether the first ghost can be paid for, and its `site` holds */
} Placement;

/* A building on those tiles, with the ones marked that it cannot stand on. `taken` may be NULL. */
Ghost ghost_on(const Terrain *terrain, const BitGrid *taken, const Rules *rules, int32_t type, TileBox box);

Placement placement_make(Arena *arena, const Terrain *terrain, const Rules *rules);
/* Snaps a ghost to `from`, or lays a wall of them from there to `to`. Those beyond what
 * the player can pay for are refused. `builders` are the units whose orders the first would replace. */
void placement_lay(Placement *placement, const View *view, int32_t type, Point from, Point to, const UnitId *builders,
                   int32_t builder_count);
/* Why the first ghost cannot be built. */
Verdict placement_refusal(const Placement *placement);
