/* Echo and reverberation. Each goes round the loop, so that the end rings on into the start. */
#pragma once

#include "instrument.h"

/* Adds repeats that pass from side to side, each duller than the last. `level` is the first one's. */
void room_echo(Loop audio, double seconds, float level);
/* Adds the reverberation of `sent` to `into`, which is as long. It falls by 60 dB in `seconds`. */
void room_reverberate(Loop sent, float seconds, Loop into);
