// The GLSL side of sim/kernels/dialect.h.

#define KERNEL
#define CONSTANT(name, value) const int name = (value)
#define STATIC_CHECK(condition) precision highp int // C makes the check; this only takes the semicolon
#define STRUCT(Name) struct Name
#define UnitTableRef int
#define int_min min
#define int_max max
#define lowest_bit findLSB
#define highest_bit findMSB

#define Int int
#define Mask int
#define each(value) (value)
#define less(a, b) ((a) < (b) ? -1 : 0)
#define equal(a, b) ((a) == (b) ? -1 : 0)
#define shifted_up(value, bits) ((value) << (bits))
#define any(mask) ((mask) != 0)
#define often any
#define pick(mask, yes, no) ((mask) != 0 ? (yes) : (no))
#define product(a, b) ((a) * (b))
#define product_sum(a, b, c, d) ((a) * (b) + (c) * (d))
#define least min
#define greatest max
#define magnitude abs

#include "compute/programs.h"
#include "sim/kernels/layout.h"

// Every array lies in one buffer, and this holds where each starts. It is Uniforms, in stages.h.
#define UNIFORM_WORD(name) int name;
#define ARRAY_START(name, length) int name;
layout(binding = 0) uniform UnitTable {
    UNIT_COLUMNS(ARRAY_START)
    DERIVED_ARRAYS(ARRAY_START)
    int end;
    KERNEL_SETTINGS(UNIFORM_WORD)
    DEVICE_ARRAYS(UNIFORM_WORD)
} starts;
layout(binding = 1) buffer CpuCopy { int cpu_copy[]; }; // the CPU's copy, laid out alike
layout(binding = 2) buffer Memory { int memory[]; };
layout(binding = 3) buffer Sorted { int sorted[]; };

int byte_at(int start, int index) {
    return memory[start + (index >> 2)] >> 8 * (index & 3) & 255;
}

#define AT(array, index) memory[starts.array + (index)]
#define SETTING(name) starts.name
#define LOAD(array, index) AT(array, index)
#define STORE(array, index, value) AT(array, index) = (value)
#define OWN(array) AT(array, first)
#define SET_OWN(array, value) AT(array, first) = (value)
#define OWN_ROW first
#define MOVES_AT(layer, index) byte_at(starts.moves, (layer) * starts.moves_size + (index))
#define REQUEST(slot, bits) \
    if (any(bits)) atomicOr(AT(request_words, (slot) >> 1), (bits) << 16 * ((slot) & 1))
