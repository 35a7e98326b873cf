/* How loud a place on the ground is, and from which side it comes, for someone who looks down on it. */
#pragma once

/* In tiles. */
typedef struct Listener {
    float x, z;             /* in the middle of the screen */
    float right_x, right_z; /* the direction of the screen's right, of length one */
    float reach;            /* from the middle of the screen to its edge; it grows as the camera draws back */
} Listener;

typedef struct Heard {
    float gain; /* from 0, out of earshot, to 1 */
    float pan;  /* as VoiceDesc.pan */
} Heard;

Heard listener_hear(const Listener *listener, float x, float z);
