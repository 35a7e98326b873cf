/* The quickest route for one unit, on a layer with paces. Jump point search cannot weigh the ground, so this floods a
 * flow field of its own, and reads the corners from that. */
#pragma once

#include "nav/flow_field.h"
#include "nav/stretch.h"

/* Replaces a stretch's route with a quicker one, if it finds one within a limit that follows the request's
 * `whole_work`. `field` is scratch, and `nodes` has room for one more node than the request wants. */
void quick_route_improve(FlowField *field, const NavLayer *layer, const StretchRequest *request, Tile *nodes,
                         Stretch *stretch);
