/* One of a view's units, or of its remembered sites, in one shape. */
#pragma once

#include "view/view.h"

/* Zeroed, it is nothing. */
typedef struct Sighting {
    UnitId id;
    int32_t type;
    int player;
    Point at;
    int32_t health, amount;
    Fixed unbuilt;
    bool remembered;
} Sighting;

Sighting sighting_of_row(const View *view, int32_t row);
Sighting sighting_of_site(const ViewSite *site);
/* Nothing, if the view neither shows nor remembers it. */
Sighting sighting_find(const View *view, UnitId id);

bool sighting_is_friend(const View *view, const Sighting *sighting);
bool sighting_is_enemy(const View *view, const Rules *rules, const Sighting *sighting);
