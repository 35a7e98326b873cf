#include "lettering.h"

// clang-format off
#define BOWL "3.2 5 1.8 5.8 0 4.7 0 1.2 1.4 0.3 3.2 1.3"
#define ARCH "-0.6 5.8 0 5.2 0 0.3;0 4.6 2 5.8 3.2 5 3.2 0.9 3.8 0.3"
#define ROUND "2.8 8.7 0.8 7.7 0 5.8 0 3 0.9 1.2 2.7 0.3 4.7 1.3 5.5 3.2 5.5 6 4.6 7.8 2.8 8.7"
#define CURVE "5.2 7.9 3.2 8.7 1 7.7 0 5.8 0 3 1 1.2 3 0.3 5.2 1.3"
#define STEM "-0.8 8.7 0 8.2 0 0.9 -0.8 0.3"
#define LOBE STEM ";0 7.8 2.4 8.7 4.4 7.5 4.4 5.6 2.6 4.2 0 4.2"

/* The pen's strokes. Some letters are joined from pieces. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
static const char *const LETTERS[128] = {
    ['a'] = "0.2 5 1.8 5.8 3.2 5 3.2 0.9 3.8 0.3;3.2 3.7 0 2.4 0 1.1 1.2 0.3 3.2 1.4",
    ['b'] = "0.9 9.2 0 8.5 0 1.1 1.6 0.3 3.3 1.4 3.3 4.9 2 5.8 0 4.7",
    ['c'] = "3 5.1 1.8 5.8 0 4.7 0 1.2 1.4 0.3 3 1.1",
    ['d'] = "0.3 8.9 3.3 6 3.3 1.4 1.6 0.3 0 1.2 0 4.7 2.4 6.2",
    ['e'] = "0 2.6 3.1 4.2 1.8 5.8 0 4.7 0 1.2 1.4 0.3 3.1 1.1",
    ['f'] = "2.6 8.6 1.7 9.1 0.4 8 0.4 0.3;-0.4 5.6 2.2 5.6",
    ['g'] = BOWL ";3.2 5.8 3.2 -1.4 1.6 -2.5 0.1 -1.7",
    ['h'] = "0.9 9.2 0 8.5 0 0.3;0 4.6 2 5.8 3.2 5 3.2 0.9 3.8 0.3",
    ['i'] = "-0.6 5.8 0 5.2 0 0.9 0.6 0.3;-0.1 8.2 0.1 7.7",
    ['j'] = "-0.3 5.8 0.3 5.2 0.3 -1.5 -0.8 -2.5;0.2 8.2 0.4 7.7",
    ['k'] = "0.9 9.2 0 8.5 0 0.3;3 5.8 0.4 3.2 3.4 0.3",
    ['l'] = "0.9 9.2 0 8.5 0 0.9 0.7 0.3",
    ['m'] = "-0.6 5.8 0 5.2 0 0.3;0 4.6 1.8 5.8 2.8 5 2.8 0.3;2.8 4.6 4.6 5.8 5.6 5 5.6 0.9 6.2 0.3",
    ['n'] = ARCH,
    ['o'] = "1.8 5.8 0 4.7 0 1.2 1.6 0.3 3.4 1.4 3.4 4.9 1.8 5.8",
    ['p'] = "-0.6 5.8 0 5.2 0 -2.6;0 4.6 2 5.8 3.3 4.9 3.3 1.4 1.7 0.3 0 1",
    ['q'] = BOWL ";3.2 5.8 3.2 -2.6",
    ['r'] = "-0.6 5.8 0 5.2 0 0.9 0.6 0.3;0 4.4 1.9 5.8 2.6 5.2",
    ['s'] = "2.9 5.2 1.7 5.8 0.1 4.9 0.1 3.8 3 2.5 3 1.3 1.4 0.3 0 0.9",
    ['t'] = "0.4 7.5 0.4 1 1.3 0.3 2.4 0.9;-0.4 5.6 2.3 5.6",
    ['u'] = "-0.6 5.8 0 5.2 0 1.1 1.2 0.3 3.2 1.5;3.2 5.8 3.2 0.9 3.8 0.3",
    ['v'] = "-0.4 5.8 0.1 5.2 1.7 0.3 3.4 4.6 3.1 5.8",
    ['w'] = "-0.6 5.8 0 5.2 0 1.2 1.2 0.3 2.8 1.4;2.8 5.8 2.8 1.2 4 0.3 5.6 1.5 5.6 5.2 5.1 5.8",
    ['x'] = "0 5.8 3.4 0.3;3.3 5.8 0 0.3",
    ['y'] = "-0.6 5.8 0 5.2 0 1.1 1.2 0.3 3.2 1.5;3.2 5.8 3.2 -1.4 1.6 -2.5 0.1 -1.7",
    ['z'] = "0.1 5.6 3.1 5.6 0 0.4 3.2 0.4",
    ['A'] = "-0.5 0.3 0.3 1 3 8.7 5.4 1 6.1 0.3;1.2 3.2 4.5 3.2",
    ['B'] = STEM ";0 7.8 2.3 8.7 4.1 7.6 4.1 6.1 1.6 4.8 4.6 3.6 4.6 1.6 2.6 0.3 0 0.8",
    ['C'] = CURVE ";2.1 7.9 2.1 3.2",
    ['D'] = "-0.8 8.7 2.4 8.5 4.5 7.3 5.2 5.6 5.2 3.2 4.3 1.3 2.4 0.3 -0.8 0.4;0.2 8.5 0.2 0.5",
    ['E'] = CURVE ";0 4.6 3.9 4.6",
    ['F'] = STEM ";0 8.5 4.3 8.6;0 4.6 3.2 4.6",
    ['G'] = CURVE " 5.2 4 3.4 4",
    ['H'] = STEM ";4.8 8.7 4.8 0.9 5.5 0.3;0 4.6 4.8 4.6",
    ['I'] = "-0.8 8.6 0.8 8.6;0 8.6 0 0.4;-0.8 0.4 0.8 0.4",
    ['J'] = "0.6 8.6 2.4 8.6 2.4 0.2 0.9 -1.2 -0.2 -0.5",
    ['K'] = STEM ";4.4 8.7 0.5 4.7 4.9 0.3",
    ['L'] = STEM ";0 0.5 3.6 0.3 4.4 1",
    ['M'] = STEM ";0 8.4 3.3 2.2 6.6 8.7 6.6 0.9 7.3 0.3",
    ['N'] = STEM ";0 8.4 5 0.3 5 8.1 5.6 8.7",
    ['O'] = ROUND,
    ['P'] = LOBE,
    ['Q'] = ROUND ";3 1.8 5.8 -1",
    ['R'] = LOBE ";2 4.2 4.3 0.9 5.1 0.3",
    ['S'] = "4.3 7.9 2.4 8.7 0.2 7.4 0.2 5.6 4.4 3.6 4.4 1.7 2.1 0.3 0 1.2",
    ['T'] = "0 7.9 0.8 8.6 6 8.6;3 8.6 3 0.9 3.8 0.3",
    ['U'] = "-0.8 8.7 0 8.2 0 1.6 1.8 0.3 4.7 1.8;4.7 8.7 4.7 0.9 5.4 0.3",
    ['V'] = "-0.5 8.7 0.2 8.1 2.7 0.3 5.3 7.6 5 8.7",
    ['W'] = "-0.5 8.7 0.2 8.1 2 0.3 4.1 7.6 6.2 0.3 8.2 7.6 7.9 8.7",
    ['X'] = "0 8.7 5 0.3;4.9 8.7 0 0.3",
    ['Y'] = "-0.3 8.7 2.5 4.2 5.1 8.7;2.5 4.2 2.5 0.3",
    ['Z'] = "0.2 8.6 4.7 8.6 0 0.4 4.9 0.4",
};
// NOLINTEND(bugprone-suspicious-missing-comma)
// clang-format on

/* The corners of the pen's nib, clockwise. */
static const vec2s NIB[] = {{{-0.68F, -0.1F}}, {{0.46F, 0.5F}}, {{0.68F, 0.1F}}, {{-0.46F, -0.5F}}};

/* The area that the nib sweeps: each edge of it stays at the end of the stroke that it faces. */
static void add_sweep(Path *outline, vec2s from, vec2s to) {
    vec2s way = glms_vec2_sub(to, from);
    bool was_ahead = glms_vec2_cross(glms_vec2_sub(NIB[0], NIB[3]), way) > 0;
    for (int corner = 0; corner < 4; corner++) {
        bool ahead = glms_vec2_cross(glms_vec2_sub(NIB[(corner + 1) % 4], NIB[corner]), way) > 0;
        if (ahead != was_ahead) path_add(outline, glms_vec2_add(was_ahead ? to : from, NIB[corner]), false);
        path_add(outline, glms_vec2_add(ahead ? to : from, NIB[corner]), corner == 3);
        was_ahead = ahead;
    }
}

float letter_trace(char letter, float x, Path *outline) {
    const float bearing = 0.92F;
    if (!LETTERS[letter & 127]) return 0;
    Path strokes;
    path_read(&strokes, LETTERS[letter & 127]);
    float left = 0;
    float right = 0;
    for (int i = 0; i < strokes.count; i++) {
        left = fminf(left, strokes.points[i].x);
        right = fmaxf(right, strokes.points[i].x);
    }
    vec2s origin = {{x + bearing - 0.6F * left, 0}};
    for (int i = 0; i + 1 < strokes.count; i++)
        if (!strokes.ends_piece[i])
            add_sweep(outline, glms_vec2_add(origin, strokes.points[i]), glms_vec2_add(origin, strokes.points[i + 1]));
    return right - 0.6F * left + 2 * bearing;
}
