#include "score.h"

#include "base/bytes.h"
#include "base/text.h"
#include "loudness.h"
#include "room.h"

#include <math.h>
#include <string.h>

enum { OCTAVE = 12, DEGREES = 7, MAX_HELD = 6 };

/* No player is exact. */
#define TIMING_SECONDS 0.004
#define UNEVENNESS 0.08F

typedef struct Chord {
    int degree;   /* from 0 */
    char quality; /* `M`, `s`, or anything else for the scale's own */
} Chord;

/* A note as it is written. */
typedef struct Symbol {
    char letter;
    int shift; /* in semitones */
    float strength;
} Symbol;

typedef struct PartReader {
    const Score *score;
    const Part *part;
    ByteWriter notes; /* of PlayedNote */
    double step_seconds;
    int32_t step; /* from the score's start */
    Chord chord;
    struct {
        Symbol symbol;
        size_t index; /* in `notes` */
    } held[MAX_HELD];
    int held_count;
} PartReader;

static int count_words(const char *text) {
    Span rest = span_of(text);
    int count = 0;
    while (span_take_word(&rest).size) count++;
    return count;
}

int32_t score_frames(const Score *score) {
    int64_t bars = 0;
    for (int i = 0; i < SCORE_MAX_SECTIONS && score->chords[i]; i++) bars += count_words(score->chords[i]);
    return (int32_t)(bars * score->beats_per_bar * 60 * MUSIC_RATE / score->beats_per_minute);
}

/* Semitones over the key's note. */
static int interval_of(Scale scale, int degree) {
    static const int MAJOR_SCALE[DEGREES] = {0, 2, 4, 5, 7, 9, 11};
    int place = (int)scale + degree;
    return MAJOR_SCALE[place % DEGREES] + place / DEGREES * OCTAVE - MAJOR_SCALE[scale];
}

static int chord_note(const PartReader *reader, int index) {
    enum { HIGHEST_ROOT = 7 };
    Chord chord = reader->chord;
    int root = interval_of(reader->score->scale, chord.degree);
    int note = interval_of(reader->score->scale, chord.degree + 2 * index);
    if (index == 1 && chord.quality == 'M') note = root + 4;
    if (index == 1 && chord.quality == 's') note = root + 5;
    if (reader->part->close) return note % OCTAVE;
    return root > HIGHEST_ROOT ? note - OCTAVE : note;
}

static int pitch_of(const PartReader *reader, Symbol symbol) {
    int pitch = (reader->part->octave + 1) * OCTAVE + (int)reader->score->key + symbol.shift;
    if (symbol.letter == 'x') return pitch;
    if (symbol.letter >= 'a') return pitch + chord_note(reader, symbol.letter - 'a');
    return pitch + interval_of(reader->score->scale, symbol.letter - '1');
}

/* Returns its index. */
static size_t strike(PartReader *reader, Symbol symbol) {
    PlayedNote note = {reader->step * reader->step_seconds, reader->step_seconds, (float)pitch_of(reader, symbol),
                       symbol.strength, reader->part->pan};
    bytes_put(&reader->notes, &note, sizeof note);
    return reader->notes.size / sizeof note - 1;
}

static void hold(PartReader *reader) {
    for (int i = 0; i < reader->held_count; i++) {
        PlayedNote *note = (PlayedNote *)reader->notes.bytes + reader->held[i].index;
        if ((int)note->pitch == pitch_of(reader, reader->held[i].symbol))
            note->seconds += reader->step_seconds;
        else
            reader->held[i].index = strike(reader, reader->held[i].symbol);
    }
}

static bool read_step(PartReader *reader, Span word) {
    static const char MARKS[] = "',#_!?";
    static const Symbol CHANGES[] = {{0, OCTAVE, 1}, {0, -OCTAVE, 1}, {0, 1, 1},
                                     {0, -1, 1},     {0, 0, 1.35F},   {0, 0, 0.55F}};
    if (span_is(word, "-")) {
        hold(reader);
        return true;
    }
    reader->held_count = 0;
    if (span_is(word, ".")) return true;
    for (int at = 0; at < word.size;) {
        Symbol symbol = {word.bytes[at++], .strength = 1};
        if (!strchr("1234567abcdx", symbol.letter) || reader->held_count == MAX_HELD) return false;
        for (const char *mark; at < word.size && (mark = strchr(MARKS, word.bytes[at])); at++) {
            symbol.shift += CHANGES[mark - MARKS].shift;
            symbol.strength *= CHANGES[mark - MARKS].strength;
        }
        reader->held[reader->held_count].symbol = symbol;
        reader->held[reader->held_count++].index = strike(reader, symbol);
    }
    return true;
}

static bool read_chord(Span bar, bool second_half, Chord *chord) {
    Span halves[2] = {bar, bar};
    if (!span_split(bar, '/', &halves[0], &halves[1])) halves[0] = halves[1] = bar;
    Span word = halves[second_half];
    if (word.size < 1 || word.size > 2) return false;
    *chord = (Chord){word.bytes[0] - '1', word.bytes[word.size - 1]};
    return chord->degree >= 0 && chord->degree < DEGREES && (word.size == 1 || strchr("Ms", chord->quality));
}

/* The cause of an error, or NULL. */
static const char *read_bar(PartReader *reader, Span chords, const char *pattern, Span *rest) {
    int steps = reader->score->beats_per_bar * reader->part->steps_per_beat;
    for (int step = 0; step < steps; step++, reader->step++) {
        if (!read_chord(chords, 2 * step >= steps, &reader->chord)) return "has no such chord";
        Span word = span_take_word(rest);
        if (!word.size) {
            *rest = span_of(pattern);
            word = span_take_word(rest);
        }
        if (span_is(word, "|") && step) return "has a `|` that is not on a bar line";
        if (span_is(word, "|")) word = span_take_word(rest);
        if (!word.size || !read_step(reader, word)) return "has a word that is no step";
    }
    return NULL;
}

bool score_read_part(Arena *arena, const Score *score, const Part *part, PlayedNotes *notes, Diag *diag) {
    PartReader reader = {
        score, part, {.arena = arena}, .step_seconds = 60.0 / score->beats_per_minute / part->steps_per_beat};
    for (int section = 0; section < SCORE_MAX_SECTIONS && score->chords[section]; section++) {
        const char *pattern = part->patterns[section] ? part->patterns[section] : ".";
        Span rest = span_of(pattern);
        Span chords = span_of(score->chords[section]);
        const char *error = NULL;
        int bar = 0;
        for (Span word; !error && (word = span_take_word(&chords)).size; bar++)
            error = read_bar(&reader, word, pattern, &rest);
        if (!error && span_take_word(&rest).size) error = "ends before the pattern does";
        if (error)
            return diag_error(diag, (Where){.file = score->name}, "part %d, section %d, bar %d %s",
                              (int)(part - score->parts) + 1, section + 1, bar, error);
    }
    *notes = (PlayedNotes){(PlayedNote *)reader.notes.bytes, (int32_t)(reader.notes.size / sizeof(PlayedNote))};
    return true;
}

static Loop loop_make(Arena *arena, int32_t count) {
    return (Loop){arena_alloc(arena, (size_t)count, 2 * sizeof(float)), count};
}

static void loop_add(Loop into, Loop from, float gain) {
    for (int32_t at = 0; at < into.count; at++)
        for (int side = 0; side < 2; side++) into.frames[at][side] += gain * from.frames[at][side];
}

static bool add_part(const Score *score, const Part *part, Loop dry, Loop sent, Diag *diag) {
    static const double ECHO_BEATS = 0.75;
    SCOPED Arena scratch = {0};
    PlayedNotes notes = {0};
    if (!score_read_part(&scratch, score, part, &notes, diag)) return false;
    Loop alone = loop_make(&scratch, dry.count);
    Random random = random_seeded((uint64_t)(part - score->parts));
    for (int32_t i = 0; i < notes.count; i++) {
        PlayedNote note = notes.items[i];
        note.start += TIMING_SECONDS * noise_next(&random);
        note.strength *= 1 + UNEVENNESS * noise_next(&random);
        instrument_play(part->instrument, note, &random, alone);
    }
    loudness_set(alone, part->decibels);
    if (part->echo > 0) room_echo(alone, ECHO_BEATS * 60 / score->beats_per_minute, part->echo);
    loop_add(dry, alone, 1);
    loop_add(sent, alone, part->reverb);
    return true;
}

bool score_render(Arena *arena, const Score *score, Loop *music, Diag *diag) {
    SCOPED Arena scratch = {0};
    *music = loop_make(arena, score_frames(score));
    Loop sent = loop_make(&scratch, music->count);
    for (int i = 0; i < SCORE_MAX_PARTS && score->parts[i].instrument; i++)
        if (!add_part(score, &score->parts[i], *music, sent, diag)) return false;
    room_reverberate(sent, score->reverb_seconds, *music);
    loudness_set(*music, score->lufs);
    return true;
}
