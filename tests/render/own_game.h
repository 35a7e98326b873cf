/* An easel with rules and effects of a test's own, over the default game's files. */
#pragma once

#include "render/easel.h"

/* Replaces the easel's game. Its player sees the whole map, from near by. */
void easel_use_game(Easel *easel, const char *rules, const char *effects);
int easel_type(const Easel *easel, const char *name);
/* Gathers a frame one tick on, in which the event has happened. */
void easel_happen(Easel *easel, Event event);
/* The instances of a model's body in the last frame that are see-through, or that are solid. Returns their number, and
 * fills `found` with the first EASEL_MOST_FOUND unless it is NULL. */
enum { EASEL_MOST_FOUND = 16 };
int32_t easel_find(const Easel *easel, const UnitVisual *visual, bool see_through, ModelInstance *found);
