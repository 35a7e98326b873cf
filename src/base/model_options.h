/* The options with which models are imported. The rules fill them in and the asset layer reads them; the sim never
 * does. */
#pragma once

#include "base/text.h"

/* A name or a path from a list, with its place for messages. */
typedef struct PlacedName {
    const char *text;
    Where where;
} PlacedName;

typedef struct PlacedNames {
    const PlacedName *items;
    int32_t count;
} PlacedNames;

typedef struct ClipChoice {
    const char *event;    /* one of CLIP_EVENTS, a weapon or an ability */
    PlacedName animation; /* with no text, the model has no such clip */
} ClipChoice;

typedef struct ClipChoices {
    const ClipChoice *items;
    int32_t count;
} ClipChoices;

/* The events that every model may have a clip for. Baked models store the numbers. */
typedef enum ClipKind {
    CLIP_IDLE,
    CLIP_WALK,
    CLIP_ATTACK,
    CLIP_WORK,
    CLIP_DEATH, /* its last frame is the end of the animation, and so the corpse */
    CLIP_CAST,  /* as an ability is used */
    CLIP_HIT,
    CLIP_BIRTH, /* as a unit is made, or a building is finished */
    CLIP_COUNT
} ClipKind;

/* "idle", "walk" and so on. */
extern const char *const CLIP_EVENTS[CLIP_COUNT];

/* Those of ClipKind, and then those that are named after a weapon or an ability. */
enum { MODEL_MAX_CLIPS = 32 };
enum { MODEL_MAX_LISTED = 64 }; /* in one list of the options */
/* Set in ModelOptions.team_key, so that black differs from no key. */
enum { TEAM_KEY_GIVEN = 1 << 24 };

/* A `[model]` section. Zeroed, it changes nothing. docs/models.md explains each option. */
typedef struct ModelOptions {
    char name[NAME_SIZE];
    PlacedName file; /* its text is empty if the section has an error */
    Fixed scale;     /* 0 is 1 */
    Fixed lift;      /* in radii */
    int32_t turn_degrees, tilt_degrees;
    PlacedNames hidden, turret, load, muzzle; /* patterns of names */
    PlacedNames team;                         /* patterns of materials' names */
    PlacedName team_mask;                     /* with no text, there is none */
    uint32_t team_key;                        /* 0xRRGGBB and TEAM_KEY_GIVEN, or 0 */
    int32_t team_tolerance_percent;
    PlacedNames libraries; /* the paths of files with more animations */
    ClipChoices clips;
} ModelOptions;

typedef struct ModelBook {
    const ModelOptions *sections;
    int32_t count;
    PlacedNames events; /* the game's weapons and abilities, which an animation may be named after */
} ModelBook;

/* Wherever a game names a model, the name is that of a section, or else a path. These take a NULL book too. */

/* The section of that name, or NULL. */
const ModelOptions *model_book_find(const ModelBook *book, const char *name);
/* Where a pack has the model baked. For a path, that is the path. */
const char *model_baked_path(Arena *arena, const ModelBook *book, const char *name);

/* Takes NULL too. */
static inline Fixed model_options_scale(const ModelOptions *options) {
    return options && options->scale ? options->scale : FIXED_ONE;
}
