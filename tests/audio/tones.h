/* Audio files of pure tones, by which a test can tell what is sounding. */
#pragma once

typedef struct ToneDesc {
    float hertz[2]; /* left and right; with no right one the file is mono */
    float seconds;
    int rate;   /* 0 for 48,000 */
    int format; /* libsndfile's; 0 for a WAV of 16 bits */
} ToneDesc;

#define TONE_LEVEL 0.25F

/* It makes the file's folder too. */
void tone_write(const char *path, ToneDesc tone);
/* The amplitude of one pitch on one side, in pairs of left and right at 48,000 a second. */
float tone_level(const float *stereo, int frames, int side, float hertz);
