/* Instruments for any game's scores. */
#pragma once

#include "instrument.h"

extern const Instrument PAD, STRINGS, SHORT_STRINGS, HORN, FLUTE, SYNTH_LEAD;
extern const Instrument ELECTRIC_PIANO, BELL, HARP, SYNTH_PLUCK, SOFT_BASS, SYNTH_BASS;
extern const Instrument KICK, TOM, SNARE, HI_HAT, SHAKER, CYMBAL, ANVIL;
extern const Instrument WIND, LEAVES, BIRD, WARBLER;
