/* Loudness as ITU-R BS.1770 measures it, which follows the ear and passes over silence. */
#pragma once

#include "instrument.h"

/* In LUFS. A full sine of 1 kHz on both sides has 0. Anything under 0.4 s, or silent, has -INFINITY. */
float loudness_of(Loop audio);
/* Scales the audio to that loudness. */
void loudness_set(Loop audio, float lufs);
