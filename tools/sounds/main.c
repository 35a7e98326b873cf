/* Writes the default game's sounds: make_sounds game/sounds */
#include "synth.h"

#include <sndfile.h>
#include <stdbool.h>
#include <stdio.h>

static bool write_wav(const char *path, Samples samples) {
    SF_INFO format = {.samplerate = SYNTH_RATE, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &format);
    bool written = file && sf_write_short(file, samples.values, samples.count) == samples.count;
    if (!written) (void)fprintf(stderr, "%s: error: %s\n", path, sf_strerror(file));
    return file && sf_close(file) == 0 && written;
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        (void)fputs("Usage: make_sounds FOLDER\nWrites the default game's sounds into a folder that exists.\n", stderr);
        return 2;
    }
    Arena arena = {0};
    bool written = true;
    for (const Recipe *recipe = RECIPES; written && recipe < RECIPES + RECIPE_COUNT; recipe++)
        written = write_wav(arena_format(&arena, "%s/%s.wav", argv[1], recipe->name), synth_render(&arena, recipe));
    arena_free(&arena);
    return !written;
}
