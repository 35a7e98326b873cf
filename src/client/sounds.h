/* All that the client plays: the events of its own view, placed by the camera; the interface's cues; units' voices;
 * music, ambience and speech. Nothing else can sound, so a hidden enemy is silent and starts no battle music. Every
 * call but sounds_mix takes NULL for no sound at all. */
#pragma once

#include "client/audio/soundtrack.h"
#include "client/audio/volume.h"
#include "client/controls/camera.h"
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
 * `rules`. Music, ambience and speech always come from this `game`, even with the art that a server has sent. */
Sounds *sounds_load(const Rules *rules, const GameFolder *game, Diag *errors);
/* Follows new rules, and reads the files that have changed. A file that now has an error keeps its last sound. */
void sounds_reload(Sounds *sounds, const Rules *rules, const GameFolder *game, Diag *errors);
/* Reloads quietly if the rules are others than it has, since it knows types by their numbers. */
void sounds_use_rules(Sounds *sounds, const Rules *rules, const GameFolder *game);
/* The rules that it was last given. */
const Rules *sounds_rules(const Sounds *sounds);
void sounds_free(Sounds *sounds);

/* From 0 to 1. */
void sounds_set_volume(Sounds *sounds, float volume);
void sounds_set_part_volume(Sounds *sounds, Volume part, float volume);
/* For a browser, which downloads what is streamed only when it is to play. */
void sounds_set_fetcher(Sounds *sounds, DeferredFetcher *fetch);

/* Once every frame, after sounds_hear if a match is on; without that call the menu's music plays. `language` chooses
 * among speech. True if something new could not be played, which `errors` then says. */
bool sounds_step(Sounds *sounds, const char *language, Diag *errors);

/* A cue that has only just sounded is left out. */
void sounds_cue(Sounds *sounds, Cue cue);
/* Lets a unit of that type answer, unless another is speaking. A type below 0 is none. */
void sounds_utter(Sounds *sounds, int32_t type, Utterance utterance);
/* Once every frame, with the events of `player`'s views since the last. */
void sounds_hear(Sounds *sounds, const Camera *camera, int player, const TimedEvent *events, int32_t event_count);

/* Whether the engine plays `sounds/NAME` by itself. */
bool sounds_name_is_standard(const char *name);

/* What scripts ask for. A name has no extension, and sounds_step reports one that the game lacks. */

/* Plays `sounds/NAME`, at a place in the world unless `at` is NULL. */
void sounds_play_named(Sounds *sounds, const char *name, const Point *at);
/* Plays `speech/LANGUAGE/NAME` or else `speech/NAME`, in place of the last speech. An empty name only stops that. */
void sounds_play_speech(Sounds *sounds, const char *name);
/* Whether a speech is being heard, so that its text may stay up. Never true without a speaker. */
bool sounds_is_speaking(const Sounds *sounds);
/* These cross-fade to the playlist `music/NAME` or `ambience/NAME`. `none` is silence, and an empty name goes back to
 * the moods, or to the usual ambience. Asking for the same one again changes nothing, so it may be done every frame. */
void sounds_play_music(Sounds *sounds, const char *name);
void sounds_play_ambience(Sounds *sounds, const char *name);
/* Forgets all that scripts have asked for, and the battle. */
void sounds_end_match(Sounds *sounds);

/* Takes a Sounds, and writes `frames` pairs of left and right at MIXER_RATE. It may run on another thread. */
void sounds_mix(void *sounds, float *stereo, int frames);
