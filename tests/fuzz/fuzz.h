/* The fuzz targets. libFuzzer drives them through entry.c, and corpus_test.c replays their inputs in any build. */
#pragma once

#include "base/bytes.h"
#include "base/diag.h"

/* Hears of each input that a target starts from. */
typedef struct SeedSink {
    void *self;
    void (*put)(void *self, Bytes seed);
} SeedSink;

typedef struct FuzzTarget {
    const char *name;
    /* Whether the engine accepted the input. An error in the engine ends the process. */
    bool (*take)(Arena *arena, Bytes input);
    /* Inputs that it accepts, made by the engine's own writers so that they never go stale. */
    void (*sow)(Arena *arena, SeedSink sink);
    /* If an input is a byte and then a list of records, their usual size; or else 0. */
    size_t record_size;
    bool is_text;
} FuzzTarget;

extern const FuzzTarget FUZZ_LEVEL, FUZZ_RULES, FUZZ_MOVING_AI, FUZZ_TEXTS, FUZZ_ASSETS, FUZZ_ENVELOPES, FUZZ_SNAPSHOT,
    FUZZ_SAVE, FUZZ_REPLAY, FUZZ_SERVER, FUZZ_GUEST, FUZZ_COMMANDS;
/* Ended by NULL. */
extern const FuzzTarget *const FUZZ_TARGETS[];

/* On a copy with nothing after it, so that a sanitizer sees any read past its end. */
bool fuzz_run(const FuzzTarget *target, Bytes input);

/* The most bytes that any arena has handed out at once, since this was last zeroed. */
extern size_t largest_allocation;

/* An assertion that every build keeps. */
#define REQUIRE(claim) ((claim) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #claim))
/* For what the engine must accept. */
#define REQUIRE_SOUND(claim, diag) ((claim) ? (void)0 : fuzz_fail(__FILE__, __LINE__, (diag)->text))
_Noreturn void fuzz_fail(const char *file, int line, const char *message);
/* Returns `accepted`, having required that a refusal gives a reason. */
bool fuzz_verdict(bool accepted, const Diag *diag);
extern Diag last_refusal;

/* Past the end of an input these give zeros, or fewer bytes. */
uint8_t input_byte(Bytes *input);
uint16_t input_half(Bytes *input);
uint32_t input_word(Bytes *input);
/* A length of 16 bits, and then that many bytes. */
Bytes input_run(Bytes *input);

void seed_put_byte(ByteWriter *seed, int byte);
void seed_put_run(ByteWriter *seed, Bytes run);
/* A byte that picks the kind of input, and then `rest`. */
void seed_sow_kind(Arena *arena, SeedSink sink, int kind, Bytes rest);

Bytes bytes_of_text(const char *text);
Bytes bytes_of_writer(const ByteWriter *writer);
/* `path` is from the top of the source tree. A zero follows the bytes. */
Bytes bytes_of_source(Arena *arena, const char *path);
