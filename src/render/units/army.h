/* Frustum culling, interpolation and level of detail (LOD) for units. Each becomes a model instance, as detailed as a
 * budget of triangles allows, or a billboard, or an icon. */
#pragma once

#include "render/units/animation.h"
#include "render/units/billboards.h"
#include "render/units/contact_shadows.h"
#include "render/units/selection_outline.h"

/* How a unit is drawn, from the cheapest. */
typedef enum Lod { LOD_BILLBOARD, LOD_COARSE, LOD_SHADED, LOD_FULL, LOD_COUNT } Lod;

/* The lowest rank, by size on the screen, that gets each lod. */
typedef struct LodThresholds {
    int32_t least[LOD_COUNT];
} LodThresholds;

typedef struct Army {
    LodThresholds thresholds;  /* of the last frame */
    UnitAnimation *animations; /* by unit_slot */
    /* By unit_slot: the tick of its last shot, or 0. A billboard reads this, since `animations` would miss the cache.
     */
    int32_t *shot_ticks;
    const SheetPlan *plan;
    Grid levels;        /* by tile: its ground's level where that is flat, which spares most units a look at the mesh */
    ScreenUnit *nearby; /* those on the screen, but for the farthest billboards */
    Colour teams[PLAYER_NUMBERS];
    Billboard *billboards;
    ContactShadow *contact_shadows;
    Colour *icon_tones; /* by type */
    int32_t nearby_count, billboard_count, contact_shadow_count, on_screen_count;
    SelectionOutline *outline;
    bool rings_selection; /* else so many are selected that they are outlined */
    float icon_pixels;    /* the least width of an icon in the last frame; the more there are, the smaller */
} Army;

/* The budget of triangles for the units of one frame. */
extern const int32_t ARMY_TRIANGLES[QUALITY_COUNT];

void army_init(Army *army, Arena *arena, const Canvas *canvas, int32_t capacity);
/* Follows a change to the surface. */
void army_update_levels(const Army *army, const Surface *surface, TileBox tiles);
void army_collect(Army *army, Canvas *canvas);
