/* The subset that C and GLSL share, in which each per-unit kernel is written once: integers, structs passed and
 * returned by value, and no pointers, casts or enums. compute/dialect.glsl is its GLSL side.
 *
 * An Int holds one value for each of LANE_COUNT units: it is a plain int here, and a register in lanes.h. So kernels
 * choose with pick() and a Mask, which is -1 where a test holds and 0 elsewhere, and branch only on any(). */
#pragma once

#include "base/fixed.h"
#include "rules/rules.h"
#include "view/command.h"

#define KERNEL __attribute__((always_inline, unused)) static inline
#define CONSTANT(name, value) enum { name = (value) }
#define STATIC_CHECK(condition) _Static_assert(condition, #condition)
#define STRUCT(Name)          \
    typedef struct Name Name; \
    struct Name

/* One slot's REQUEST_ bits. */
typedef uint16_t Requests __attribute__((may_alias));

/* The unit table's arrays and numbers. Every kernel has the unit table at hand as `units`. */
#define AT(array, index) (units->array[index])
#define SETTING(name) (units->name)
#define WRITABLE(array) ((int32_t *)units->array)

/* Of a positive int. */
#define lowest_bit(value) __builtin_ctz((unsigned)(value))
#define highest_bit(value) (31 - __builtin_clz((unsigned)(value)))

#ifdef KERNELS_IN_LANES
#include "sim/kernels/lanes.h"
#else

enum { LANE_COUNT = 1 };
typedef int32_t Int;
typedef int32_t Mask;

#define each(value) (value)
#define less(a, b) (-((a) < (b)))
#define equal(a, b) (-((a) == (b)))
#define shifted_up(value, bits) ((Int)((uint32_t)(value) << (bits))) /* into the sign bit, if need be */
#define any(mask) ((mask) != 0)
/* As any(), but it may always say yes: over many lanes such a branch would be mispredicted more than it saves. */
#define often any
/* a × b, and a × b + c × d, for factors that fit 16 bits. */
#define product(a, b) ((a) * (b))
#define product_sum(a, b, c, d) ((a) * (b) + (c) * (d))
#define least int_min
#define greatest int_max
#define magnitude int_abs

KERNEL Int pick(Mask mask, Int yes, Int no) {
    return mask ? yes : no;
}

/* Elements at an Int of indices; and those of the LANE_COUNT rows that start at `first`. */
#define LOAD(array, index) AT(array, index)
#define STORE(array, index, value) (WRITABLE(array)[index] = (value))
#define OWN(array) AT(array, first)
#define SET_OWN(array, value) STORE(array, first, value)
#define OWN_ROW first

#define MOVES_AT(size, index) (units->moves[size][index])
#define REQUEST(slot, bits) ((bits) ? units->requests[slot] |= (Requests)(bits) : 0)

#endif
