/* The subset that C and GLSL share, in which each per-unit kernel is written once: `int` and `bool`, structs passed
 * and returned by value, no pointers, casts or enums. This is its C side; kernels.comp is the other. */
#pragma once

#include "base/fixed.h"

#define KERNEL __attribute__((always_inline, unused)) static inline
#define CONSTANT(name, value) enum { name = (value) }
#define STRUCT(Name)          \
    typedef struct Name Name; \
    struct Name

/* An element of one of the frame's arrays. Every kernel has the frame at hand as `frame`. */
#define AT(array, index) (frame->array[index])
#define SETTING(name) (frame->name)
#define MOVES_AT(size, index) (frame->moves[size][index])
#define NOTE(slot, note) (frame->notes[slot] |= (note))

/* For a positive value. */
KERNEL int highest_bit(int value) {
    return 31 - __builtin_clz((unsigned)value);
}
