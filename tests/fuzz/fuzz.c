#include "fuzz/fuzz.h"

#include "os/file.h"

#include <stdlib.h>
#include <string.h>

const FuzzTarget *const FUZZ_TARGETS[] = {&FUZZ_LEVEL,  &FUZZ_RULES,     &FUZZ_MOVING_AI, &FUZZ_TEXTS,
                                          &FUZZ_ASSETS, &FUZZ_ENVELOPES, &FUZZ_SNAPSHOT,  &FUZZ_SAVE,
                                          &FUZZ_REPLAY, &FUZZ_SERVER,    &FUZZ_GUEST,     &FUZZ_COMMANDS,
                                          NULL};

bool fuzz_run(const FuzzTarget *target, Bytes input) {
    Arena arena = {0};
    uint8_t *copy = ARENA_RAW_ARRAY(&arena, uint8_t, input.size);
    if (input.size) memcpy(copy, input.at, input.size);
    bool accepted = target->take(&arena, (Bytes){copy, input.size});
    arena_free(&arena);
    return accepted;
}

void fuzz_fail(const char *file, int line, const char *message) {
    (void)fprintf(stderr, "%s:%d: failed: %s\n", file, line, message);
    abort();
}

Diag last_refusal;

bool fuzz_verdict(bool accepted, const Diag *diag) {
    REQUIRE(accepted || (diag->count && diag->text[0]));
    if (!accepted) last_refusal = *diag;
    return accepted;
}

uint8_t input_byte(Bytes *input) {
    uint8_t byte = 0;
    (void)bytes_take(input, &byte, 1);
    return byte;
}

uint16_t input_half(Bytes *input) {
    uint8_t low = input_byte(input);
    return (uint16_t)(low | input_byte(input) << 8);
}

uint32_t input_word(Bytes *input) {
    uint16_t low = input_half(input);
    return low | (uint32_t)input_half(input) << 16;
}

Bytes input_run(Bytes *input) {
    size_t size = input_half(input);
    Bytes run;
    (void)bytes_split(input, size < input->size ? size : input->size, &run);
    return run;
}

void seed_put_byte(ByteWriter *seed, int byte) {
    *bytes_extend(seed, 1) = (uint8_t)byte;
}

void seed_put_run(ByteWriter *seed, Bytes run) {
    REQUIRE(run.size <= UINT16_MAX);
    bytes_put(seed, &(uint16_t){(uint16_t)run.size}, sizeof(uint16_t));
    bytes_put(seed, run.at, run.size);
}

void seed_sow_kind(Arena *arena, SeedSink sink, int kind, Bytes rest) {
    ByteWriter seed = {.arena = arena};
    seed_put_byte(&seed, kind);
    bytes_put(&seed, rest.at, rest.size);
    sink.put(sink.self, bytes_of_writer(&seed));
}

Bytes bytes_of_text(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

Bytes bytes_of_writer(const ByteWriter *writer) {
    return (Bytes){writer->bytes, writer->size};
}

Bytes bytes_of_source(Arena *arena, const char *path) {
    FileContents file;
    Diag diag = {0};
    REQUIRE_SOUND(file_read(arena, path_join(arena, MYRIAD_SOURCE_DIR, path), TEXT_MAX_SIZE, &file, &diag), &diag);
    return (Bytes){(const uint8_t *)file.bytes, file.size};
}
