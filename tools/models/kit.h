/* A kit for low-poly models: tapered prisms, grouped into parts that move. A model stands on the origin and faces +z.
 * One unit of length is its radius, or half a building's side, and angles are in degrees. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>

/* One of the stock paints below, or a colour: RGB(0xc08040), RGB_GLOWING(0xffd880) or RGB_TEAM(0x909090). */
typedef int Paint;
enum {
    TEAM = 1,
    TEAM_DARK,
    TEAM_GLOW,
    SHELL,
    ARMOUR,
    STEEL,
    SLATE,
    CRATE,
    DARK,
    HAZARD,
    LAMP,
    GLASS,
    REMEDY,
    PAVING,
    STONE,
    IRON,
    SAND,
    OLIVE,
    PAINT_COUNT
};
enum { PAINT_IS_RGB = 1 << 24, PAINT_GLOWS = 1 << 25, PAINT_IS_TEAM = 1 << 26 };
#define RGB(colour) (PAINT_IS_RGB | (colour))
#define RGB_GLOWING(colour) (RGB(colour) | PAINT_GLOWS)
/* The player's colour is multiplied by this one. */
#define RGB_TEAM(colour) (RGB(colour) | PAINT_IS_TEAM)

/* The levels of detail that a solid is part of. In the coarse one it has no bevel, and few sides. */
typedef enum Shown { NEAR, ALWAYS, FAR } Shown;

typedef struct Solid {
    Paint paint;
    float at[3];   /* the middle of its base */
    float size[3]; /* of its base, and its height, before it is turned */
    Shown shown;
    int sides;              /* 0 is a box */
    float taper;            /* how much narrower its top is, as a share */
    float wedge;            /* how much narrower its top is from front to back, as a share */
    float lean;             /* how far forward its top is */
    float bevel;            /* cut from the edge of its top */
    Paint cap;              /* of its top, if that differs */
    float pitch, roll, yaw; /* at 90 they lay it forward, lay it toward +x, and turn its front to +x */
    bool twin;              /* it has a mirror image across x */
    int ring;               /* how many of it stand around its part's pivot */
} Solid;

typedef enum ReplaySegment { IDLE, WALK, ATTACK, WORK, DEATH, ACT_COUNT } ReplaySegment;
enum {
    WHEN_IDLE = 1 << IDLE,
    WHEN_WALKING = 1 << WALK,
    WHEN_ATTACKING = 1 << ATTACK,
    WHEN_WORKING = 1 << WORK,
    WHEN_DYING = 1 << DEATH,
    WHENEVER = WHEN_DYING - 1 /* while it lives */
};

typedef enum MoveKind {
    SWING,  /* to and fro about an axis */
    SPIN,   /* round it */
    HOLD,   /* turned about it throughout */
    STRIKE, /* a quick turn about it, and a slow return */
    TOPPLE, /* a turn about it that gathers speed, and stays */
    SLIDE,  /* to and fro along an axis */
    KICK,   /* a jolt along it that dies away */
    DROP    /* a shift along it that gathers speed, and stays */
} MoveKind;
typedef enum Axis { AXIS_X, AXIS_Y, AXIS_Z } Axis;

typedef struct Move {
    int acts;
    MoveKind kind;
    Axis axis;
    float amount; /* how far; for a spin, turns a second, rounded so that each clip loops */
    int repeats;  /* in one clip, beyond the first */
    float phase;  /* the share of a cycle by which a swing or a slide is ahead */
    int part;
} Move;

typedef struct Part {
    const char *name;
    int parent; /* -1 for the root */
    vec3s pivot;
    int coarse_twin; /* which moves as it does, in the coarse level; 0 if it has none */
} Part;

typedef struct Triangle {
    vec3s corners[3]; /* from its part's pivot */
    int part;
    Paint paint;
} Triangle;

enum { KIT_MAX_PARTS = 64, KIT_MAX_MOVES = 128, KIT_MAX_TRIANGLES = 4096 };

typedef struct Kit {
    float seconds[ACT_COUNT]; /* of each clip; 0 leaves it out */
    Part parts[KIT_MAX_PARTS];
    Move moves[KIT_MAX_MOVES];
    Triangle triangles[KIT_MAX_TRIANGLES];
    int part_count, move_count, triangle_count;
    int open; /* the part that solids and moves are added to */
    int edge;
    bool compact; /* for a file of half the size: no normals, no unused materials, and fewer keys */
} Kit;

void kit_init(Kit *kit);
/* Makes this length the radius of the unit's disc, in place of one. */
void kit_set_radius(Kit *kit, float radius);
/* Opens a part inside the open one. The engine knows the names "turret" and "load". */
void kit_open(Kit *kit, const char *name, float x, float y, float z);
void kit_close(Kit *kit);
/* Marks the point where shots start. */
void kit_muzzle(Kit *kit, float x, float y, float z);
void kit_add(Kit *kit, Solid solid);
/* Adds one face to the open part, with its corners anticlockwise from outside. */
void kit_triangle(Kit *kit, Paint paint, Shown shown, vec3s a, vec3s b, vec3s c);
/* A part's moves in one clip add up. Of two turns, the later is made first. */
void kit_move(Kit *kit, Move move);

/* These take the members of a Solid or a Move, the leading ones without their names. */
#define ADD(kit, ...) kit_add(kit, (Solid){.paint = __VA_ARGS__})
#define MOVE(kit, ...) kit_move(kit, (Move){.acts = __VA_ARGS__})
