/* A piece of music as compact data, which is rendered to a seamless loop.
 *
 * A score is a row of sections. Each has its chords, one word for a bar, or `4/5` for two in a bar. A chord is a degree
 * of the scale, to which `M` gives a major third and `s` a suspended fourth.
 *
 * A part has a pattern for each section that it plays in, which repeats to fill it. Each word of a pattern is a step:
 *
 *   1 to 7     a degree of the scale          ' and ,    after a note: an octave up, or down
 *   a b c d    the chord's root, third,       # and _    a semitone up, or down
 *              fifth and seventh              ! and ?    stronger, or softer
 *   x          a drum, tuned to the key       -          holds the notes, and follows a change of chord
 *   abc        several notes at once          .          a rest
 *
 * A `|` takes no time, and is an error unless it falls on a bar line. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "instrument.h"

enum { SCORE_MAX_SECTIONS = 12, SCORE_MAX_PARTS = 16 };

typedef enum Pitch { KEY_C, KEY_D = 2, KEY_E = 4, KEY_F, KEY_G = 7, KEY_A = 9, KEY_B = 11 } Pitch;

/* Each is the major scale, begun on a later note. */
typedef enum Scale { MAJOR, DORIAN, PHRYGIAN, LYDIAN, MIXOLYDIAN, MINOR, LOCRIAN } Scale;

typedef struct Part {
    const Instrument *instrument; /* NULL ends the list */
    int octave;                   /* of the key's note; middle C starts the fourth */
    int steps_per_beat;
    float decibels; /* its loudness while it plays, beside the other parts', whatever the instrument */
    const char *patterns[SCORE_MAX_SECTIONS];
    float pan;          /* from -1 to 1 */
    float reverb, echo; /* from 0 to 1 */
    bool close;         /* keeps a chord's notes within one octave, so that they move by small steps */
} Part;

typedef struct Score {
    const char *name; /* its file in the game, less the extension */
    int beats_per_minute, beats_per_bar;
    Pitch key;
    Scale scale;
    float lufs, reverb_seconds;
    const char *chords[SCORE_MAX_SECTIONS];
    Part parts[SCORE_MAX_PARTS];
} Score;

typedef struct PlayedNotes {
    PlayedNote *items;
    int32_t count;
} PlayedNotes;

/* The loop's length. */
int32_t score_frames(const Score *score);
bool score_read_part(Arena *arena, const Score *score, const Part *part, PlayedNotes *notes, Diag *diag);
bool score_render(Arena *arena, const Score *score, Loop *music, Diag *diag);

/* A game's music and ambience. */
extern const Score SCORES[];
extern const int SCORE_COUNT;
