/* What one player may know after a tick. A hidden enemy is not in it, so it cannot leak to a screen or a bot. */
#pragma once

#include "map/bit_grid.h"
#include "view/command.h"

/* The player whose view has no fog. */
enum { SPECTATOR = -1 };

typedef enum Refusal {
    REFUSAL_MALFORMED,
    REFUSAL_NOT_OWNER,
    REFUSAL_OFF_MAP,
    REFUSAL_NO_TARGET, /* dead, hidden or friendly: one answer for all three, so that it reveals nothing */
    REFUSAL_UNARMED,
    REFUSAL_FULL, /* one of the match's fixed capacities */
} Refusal;

typedef enum EventKind {
    EVENT_SHOT,    /* a `type` at `at` fired, or struck, toward `to` */
    EVENT_IMPACT,  /* the projectile of a `type` landed at `at` */
    EVENT_DEATH,   /* `unit`, a `type`, died at `at` */
    EVENT_REFUSED, /* all or part of a command of `player` was refused */
} EventKind;

typedef struct Event {
    uint8_t kind; /* EventKind */
    uint8_t type;
    int8_t player;
    uint8_t refusal; /* Refusal */
    UnitId unit;
    Point at, to;
} Event;

/* A direction whose length is about 127. */
typedef struct Facing {
    int8_t x, z;
} Facing;

typedef struct ViewUnits {
    int32_t count;
    UnitId *id;
    Point *at;
    Point *was_at; /* one tick earlier */
    Facing *facing;
    int32_t *health;
    UnitId *target; /* NO_UNIT for an enemy */
    uint8_t *type;
    uint8_t *player;
    uint8_t *order;  /* Order; idle for an enemy */
    uint8_t *stance; /* Stance; aggressive for an enemy */
} ViewUnits;

typedef struct ViewProjectile {
    Point at, was_at;
    Fixed progress; /* from 0 at the muzzle to 1 at the impact */
    uint8_t type;   /* of the unit that fired it */
    uint8_t player;
} ViewProjectile;

typedef struct View {
    int32_t capacity; /* in units */
    int32_t tick;
    int player;
    uint8_t teams[PLAYER_SLOTS];
    ViewUnits units; /* in no stated order */
    ViewProjectile *projectiles;
    int32_t projectile_count;
    Event *events; /* of the last tick alone */
    int32_t event_count;
    BitGrid visible, explored;
} View;

/* How many of each a world of `capacity` units holds at most. */
static inline int32_t view_projectile_capacity(int32_t capacity) {
    return 2 * capacity + 64;
}

static inline int32_t view_event_capacity(int32_t capacity) {
    return 2 * capacity + 1024;
}

View view_make(Arena *arena, int32_t capacity, int32_t width, int32_t depth);

/* A sentence for the player. */
const char *refusal_text(Refusal refusal);
