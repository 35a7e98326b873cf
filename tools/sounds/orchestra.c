#include "orchestra.h"

// clang-format off
const Instrument PAD = {SOURCE_SAW, .chorus_cents = 7, .filter = {560, 1, .low_cut_hertz = 110},
                        .attack = 0.7F, .release = 1.1F};
const Instrument STRINGS = {SOURCE_SAW, .chorus_cents = 8, .vibrato = {5.1F, 0.09F},
                            .filter = {1400, 1.3F, .low_cut_hertz = 180}, .attack = 0.22F, .release = 0.55F};
const Instrument SHORT_STRINGS = {SOURCE_SAW, .chorus_cents = 10, .filter = {1000, 2.5F, 0.08F, .low_cut_hertz = 140},
                                  .attack = 0.008F, .decay = 0.08F, .sustain = 0.15F, .release = 0.08F};
const Instrument HORN = {SOURCE_SAW, .chorus_cents = 4, .bend = {-0.4F, 0.03F}, .vibrato = {4.8F, 0.06F},
                         .filter = {420, 4, .resonance = 0.15F, .low_cut_hertz = 100},
                         .attack = 0.06F, .decay = 0.6F, .sustain = 0.7F, .release = 0.25F};
const Instrument FLUTE = {SOURCE_SINE, .noise = 0.05F, .modulation = {1, .depth = 0.65F}, .vibrato = {5, 0.13F},
                          .filter = {3200, .low_cut_hertz = 200},
                          .attack = 0.07F, .decay = 1.5F, .sustain = 0.7F, .release = 0.22F};
const Instrument SYNTH_LEAD = {SOURCE_SQUARE, .chorus_cents = 6, .vibrato = {5.5F, 0.14F},
                               .filter = {1200, 1.6F, 0.25F, 0.2F, 160},
                               .attack = 0.012F, .decay = 0.5F, .sustain = 0.65F, .release = 0.16F};

const Instrument ELECTRIC_PIANO = {SOURCE_SINE, .chorus_cents = 3, .modulation = {1, 1.5F, 0.45F},
                                   .attack = 0.003F, .decay = 1.1F, .release = 0.45F};
const Instrument BELL = {SOURCE_SINE, .modulation = {4, 0.9F, 0.2F}, .attack = 0.002F, .decay = 0.7F, .release = 1.4F};
const Instrument HARP = {SOURCE_STRING, .filter = {3500, .low_cut_hertz = 70},
                         .attack = 0.002F, .decay = 0.8F, .release = 1.2F};
const Instrument SYNTH_PLUCK = {SOURCE_SQUARE, .filter = {520, 4, 0.06F, 0.3F, 140},
                                .attack = 0.003F, .decay = 0.17F, .release = 0.18F};
const Instrument SOFT_BASS = {SOURCE_SINE, .modulation = {1, 1.2F, 1.5F},
                              .attack = 0.015F, .decay = 1.2F, .sustain = 0.45F, .release = 0.16F};
const Instrument SYNTH_BASS = {SOURCE_SAW, .filter = {210, 4, 0.07F, .resonance = 0.3F},
                               .attack = 0.004F, .decay = 0.2F, .sustain = 0.5F, .release = 0.04F};

const Instrument KICK = {SOURCE_SINE, .bend = {20, 0.025F}, .decay = 0.1F, .release = 0.25F};
const Instrument TOM = {SOURCE_SINE, .noise = 0.9F, .modulation = {1.6F, 0.8F, 0.05F}, .bend = {7, 0.04F},
                        .filter = {350, 7, .seconds = 0.025F}, .decay = 0.18F, .release = 0.7F};
const Instrument SNARE = {SOURCE_SINE, .noise = 2.2F, .bend = {6, 0.015F}, .filter = {6000, .low_cut_hertz = 150},
                          .decay = 0.06F, .release = 0.25F};
const Instrument HI_HAT = {SOURCE_NONE, .noise = 1, .filter = {11000, .low_cut_hertz = 6000},
                           .decay = 0.022F, .release = 0.08F};
const Instrument SHAKER = {SOURCE_NONE, .noise = 1, .filter = {7500, .low_cut_hertz = 4000},
                           .attack = 0.02F, .decay = 0.035F, .release = 0.1F};
const Instrument CYMBAL = {SOURCE_NONE, .noise = 1, .filter = {5500, 1, 0.5F, .low_cut_hertz = 3000},
                           .attack = 0.004F, .decay = 0.7F, .release = 3};
const Instrument ANVIL = {SOURCE_SINE, .noise = 0.1F, .modulation = {1.41F, 2.4F, 0.12F},
                          .decay = 0.11F, .release = 0.5F};

const Instrument WIND = {SOURCE_NONE, .noise = 1, .filter = {170, 2.2F, .resonance = 0.45F, .low_cut_hertz = 70},
                         .attack = 4, .release = 7};
const Instrument LEAVES = {SOURCE_NONE, .noise = 1, .filter = {2200, 1, .low_cut_hertz = 1300},
                           .attack = 3, .release = 5};
const Instrument BIRD = {SOURCE_SINE, .bend = {7, 0.035F}, .attack = 0.015F, .decay = 0.05F, .release = 0.03F};
const Instrument WARBLER = {SOURCE_SINE, .bend = {-3, 0.15F}, .vibrato = {21, 2.2F},
                            .attack = 0.08F, .decay = 0.4F, .release = 0.1F};
// clang-format on
