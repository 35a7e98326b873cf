/* Smooth noise that has the map's symmetry, and no seam where one start's share meets the next. */
#pragma once

#include "base/random.h"
#include "map/generator/symmetry.h"

/* A grid of the map's size, whose hills are about `wavelength` tiles apart. */
Grid noise_make(Arena *arena, Random *random, const Symmetry *symmetry, int32_t wavelength);

/* From -amplitude to amplitude, and usually within half of that. */
static inline Fixed noise_at(const Grid *noise, int32_t x, int32_t z, Fixed amplitude) {
    return (*grid_at(noise, x, z) - 128) * amplitude / 128;
}
