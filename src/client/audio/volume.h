/* The parts of the sound that have a volume of their own, under that of the whole. */
#pragma once

typedef enum Volume {
    VOLUME_MUSIC,
    VOLUME_AMBIENCE,
    VOLUME_EFFECTS,
    VOLUME_VOICES,
    VOLUME_SPEECH,
    VOLUME_COUNT
} Volume;
