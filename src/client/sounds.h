/* Sound effects: the events of their own view, placed by the camera, and the interface's cues. Nothing else
 * can sound, so a hidden enemy is silent. Every call but sounds_mix takes NULL for no sound at all. */
#pragma once

#include "audio/mixer.h"
#include "client/controls/camera.h"
#include "os/game_folder.h"
#include "render/scene.h"

/* Sounds that have no place. */
typedef enum Cue {
    CUE_CLICK,
    CUE_SELECT,
    CUE_ORDER,
    CUE_ATTACK_ORDER,
    CUE_REFUSED,
    CUE_VICTORY,
    CUE_DEFEAT,
    /* sounds_hear gives these itself. */
    CUE_ALARM,
    CUE_TRAINED,
    CUE_BUILT,
    CUE_RESEARCHED,
    CUE_ELIMINATED,
    CUE_COUNT
} Cue;

typedef struct Sounds Sounds;

/* Never NULL: a broken file, or a missing one that the rules name, is silent and gets one line in `errors`. It keeps
 * `rules`. */
Sounds *sounds_load(const Rules *rules, const GameFolder *game, Diag *errors);
/* Follows new rules, and reads the files that have changed. A file that now has an error keeps its last sound. */
void sounds_reload(Sounds *sounds, const Rules *rules, const GameFolder *game, Diag *errors);
/* Reloads quietly if the rules are others than it has, since it knows types by their numbers. */
void sounds_use_rules(Sounds *sounds, const Rules *rules, const GameFolder *game);
/* The rules that it was last given. */
const Rules *sounds_rules(const Sounds *sounds);
void sounds_free(Sounds *sounds);

/* Whether a file in the folder `sounds` is played without the rules naming it. */
bool sounds_is_standard(const GameFile *file);

/* From 0 to 1. */
void sounds_set_volume(Sounds *sounds, float volume);
/* A cue that has only just sounded is left out. */
void sounds_cue(Sounds *sounds, Cue cue);
/* Once every frame, with the events of `player`'s views since the last. */
void sounds_hear(Sounds *sounds, const Camera *camera, int player, const TimedEvent *events, int32_t event_count);

/* Takes a Sounds, and writes `frames` pairs of left and right at MIXER_RATE. It may run on another thread. */
void sounds_mix(void *sounds, float *stereo, int frames);
