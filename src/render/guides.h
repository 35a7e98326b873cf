/* Overlays that explain the world: order markers, waypoints, range circles, attack arcs, and the pathfinding debug
 * view. A view tells only its own side's targets, so no arc gives an enemy's away. */
#pragma once

#include "render/canvas.h"

void guides_collect(Canvas *canvas);

/* Arcs run from attackers to their victims, where either is selected or hovered. Past MAX_ARCS the lowest ids are
 * kept, so that the choice holds from frame to frame. */
enum { MAX_ARCS = 32 };

void arcs_collect(Canvas *canvas);
