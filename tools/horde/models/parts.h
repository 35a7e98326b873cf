/* The paints and shapes that Horde's models share. The colony is warm: timber, brick, brass and lamplight. The infected
 * are pale and cold. */
#pragma once

#include "models/design.h"

enum {
    LOG = RGB(0x6e4a2c),
    TIMBER = RGB(0x94633a),
    PLANK = RGB(0xbf8d52),
    CUT_WOOD = RGB(0xe8c58a),
    CANVAS = RGB(0xeedcb4),
    PLASTER = RGB(0xe6cd9e),
    BRICK = RGB(0xb0583a),
    MASONRY = RGB(0xa89f90),
    DARK_MASONRY = RGB(0x787068),
    YARD = RGB(0x9c7c54),
    SHINGLE = RGB(0x9c4a30),
    VERDIGRIS = RGB(0x5aa08c),
    BRASS = RGB(0xe0ac44),
    COPPER = RGB(0xc87440),
    BOILER = RGB(0x44444c),
    GUNMETAL = RGB(0x8c929c),
    SOOT = RGB(0x26232a),
    STEAM = RGB(0xe8e4dc),
    LEATHER = RGB(0x5a3c28),
    SKIN = RGB(0xeab48a),
    CLOTH = RGB_TEAM(0xe8e8e8),
    DARK_CLOTH = RGB_TEAM(0xa0a0a0),
    LAMPLIGHT = RGB_GLOWING(0xffc860),
    FIRELIGHT = RGB_GLOWING(0xff7c24),

    PALLOR = RGB(0xbcc79c),
    ROT = RGB(0x87966e),
    RAGS = RGB(0x4c4450),
    GORE = RGB(0x7c2c34),
    TUMOUR = RGB(0x8c5a78),
    BONE = RGB(0xe0dcc0),
    BLIGHT = RGB(0x4c3a48),
    DEAD_WOOD = RGB(0x554c48),
    BILE = RGB_GLOWING(0xb4e040),
    /* Distant units with no team paint are tinted by their side's colour, which would turn the infected grey. */
    STAINED_RAGS = RGB_TEAM(0x585858),
};

/* A tube with open ends between two points. A radius of 0 makes it a spike, at half the cost. */
typedef struct Limb {
    Paint paint;
    float from[3], to[3];
    float from_radius, to_radius;
    Shown shown;
    int sides; /* 0 is four */
    bool twin; /* it has a mirror image across x */
} Limb;

/* Walls under a gabled roof, whose ridge runs along x. */
typedef struct House {
    Paint walls, roof;
    float at[3], size[3];
    float rise;
    bool gable_in_front; /* the ridge runs along z instead */
    Paint panes;         /* 0 is lamplight */
    int windows;         /* in the front and in the back; each side then has one */
} House;

void add_limb(Kit *kit, Limb limb);
void add_house(Kit *kit, House house);
/* A rounded lump of six sides, which stands on `y`. */
void add_lump(Kit *kit, Paint paint, Shown shown, float x, float y, float z, float width);
void add_lantern(Kit *kit, float x, float y, float z, float width);
/* A patch of ground that a lamp or a doorway lights. */
void add_light_pool(Kit *kit, float x, float z, float width);
void add_lamp_post(Kit *kit, float x, float z, float height);
void add_flag(Kit *kit, float x, float y, float z, float height);
/* `y` is its foot. Steam drifts over it. */
void add_chimney(Kit *kit, Paint paint, float x, float y, float z, float width, float height);
/* A pile of three logs that lie along z. */
void add_log_pile(Kit *kit, float x, float z, float thickness, float length);

#define LIMB(kit, ...) add_limb(kit, (Limb){.paint = __VA_ARGS__})
#define HOUSE(kit, ...) add_house(kit, (House){.walls = __VA_ARGS__})

extern const Design COLONISTS[], INFECTED[], BUILDINGS[], DEFENCES[], WILDS[];
