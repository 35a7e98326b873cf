/* The colours of Crowns' models, and the shapes that the kit lacks. */
#pragma once

#include "models/design.h"

enum {
    SKIN = RGB(0xe8b48c),
    LINEN = RGB(0xece0c4),
    LEATHER = RGB(0x8a5632),
    HIDE = RGB(0x4e3424),
    MAIL = RGB(0x7c8490),
    PLATE = RGB(0xbcc4d0),
    BLACK = RGB(0x2a2628),
    GOLD = RGB(0xf4c238),
    GREEN_CLOTH = RGB(0x3f7038),
    RED_CLOTH = RGB(0xb83428),
    TIMBER = RGB(0x5a3c26),
    PLANK = RGB(0xa87a48),
    PALE_WOOD = RGB(0xdcb678),
    STRAW = RGB(0xe0bc62),
    THATCH = RGB(0xc8a050),
    TILE = RGB(0xa45a40),
    SHINGLE = RGB(0x86623e),
    ROOF_SLATE = RGB(0x5a6472),
    PLASTER = RGB(0xfff6dc),
    ASHLAR = RGB(0xdcd4be),
    RUBBLE = RGB(0xa49c8a),
    EARTH = RGB(0xac9064),
    SOIL = RGB(0x62452a),
    FIRE = RGB_GLOWING(0xff9428),
};

#define AT(x, y, z) ((vec3s){{x, y, z}})

/* The same paint, darker below 1 and lighter above. */
Paint shaded(Paint paint, float brightness);

/* Begins a model in which `radius` is that of the unit's disc, or half its footprint. */
void begin_model(Kit *kit, float radius);

/* A square rod between two points. */
void add_rod(Kit *kit, Paint paint, vec3s from, vec3s to, float thickness, Shown shown);
/* Likewise, but it narrows to a point. */
void add_spike(Kit *kit, Paint paint, vec3s from, vec3s to, float thickness, Shown shown);
/* A face that shows from both sides. */
void add_sheet(Kit *kit, Paint paint, Shown shown, vec3s a, vec3s b, vec3s c, vec3s d);
/* A faceted lump for foliage and rocks, lighter on top. Its unevenness follows from its place. */
void add_lump(Kit *kit, Paint paint, vec3s middle, vec3s radii, Shown shown);

/* Turns what was added since triangle `first` about the upright, and then moves it. */
void place_triangles(Kit *kit, int first, vec3s to, float yaw);

extern const Design SOLDIERS[], RIDERS[], ENGINES[], BOATS[], VILLAGE[], WAR_BUILDINGS[], DEFENCES[], NATURE[], PROPS[];
