#include "ui/distance_field.h"

#include "base/fixed.h"

#include <math.h>

void outline_add_line(Outline *outline, OutlinePoint from, OutlinePoint to) {
    if (outline->count < OUTLINE_MAX_SEGMENTS) outline->segments[outline->count] = (OutlineSegment){from, to};
    if (outline->count <= OUTLINE_MAX_SEGMENTS) outline->count++;
}

static OutlinePoint between(OutlinePoint a, OutlinePoint b, float share) {
    return (OutlinePoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

void outline_add_curve(Outline *outline, const OutlinePoint points[4]) {
    const float most_pieces = 10;
    float reach = 0;
    for (int i = 0; i < 3; i++) reach += fabsf(points[i + 1].x - points[i].x) + fabsf(points[i + 1].y - points[i].y);
    int pieces = (int)fminf(2 + reach / 3, most_pieces);
    OutlinePoint last = points[0];
    for (int piece = 1; piece < pieces; piece++) {
        float share = (float)piece / (float)pieces;
        OutlinePoint middle = between(points[1], points[2], share);
        OutlinePoint next = between(between(between(points[0], points[1], share), middle, share),
                                    between(middle, between(points[2], points[3], share), share), share);
        outline_add_line(outline, last, next);
        last = next;
    }
    outline_add_line(outline, last, points[3]);
}

enum { HALF_COVERED = 128 };

static int coverage_at(const Coverage *coverage, int x, int y) {
    return x < 0 || y < 0 || x >= coverage->width || y >= coverage->height ? 0
                                                                           : coverage->pixels[y * coverage->width + x];
}

/* Where the contour crosses from a pixel to the one at its right or below it. Both squares along that edge must find
 * the very same point. */
static OutlinePoint crossing_of(const Coverage *coverage, int x, int y, bool downward) {
    int near = coverage_at(coverage, x, y);
    float share =
        (HALF_COVERED - 0.5F - (float)near) / (float)(coverage_at(coverage, x + !downward, y + downward) - near);
    float scale = (float)coverage->oversampling;
    return (OutlinePoint){((float)x + 0.5F + (downward ? 0 : share) - coverage->pen.x) / scale,
                          ((float)y + 0.5F + (downward ? share : 0) - coverage->pen.y) / scale};
}

static void trace_square(Outline *outline, const Coverage *coverage, int x, int y) {
    /* The corners go clockwise, and side `i` runs from corner `i` to the next. */
    static const int CORNERS[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    bool inside[4];
    for (int i = 0; i < 4; i++) inside[i] = coverage_at(coverage, x + CORNERS[i][0], y + CORNERS[i][1]) >= HALF_COVERED;
    for (int entry = 0; entry < 4; entry++) {
        if (inside[entry] || !inside[(entry + 1) % 4]) continue;
        int exit = (entry + 1) % 4;
        while (inside[(exit + 1) % 4]) exit = (exit + 1) % 4;
        outline_add_line(outline, crossing_of(coverage, x + (entry == 1), y + (entry == 2), entry % 2),
                         crossing_of(coverage, x + (exit == 1), y + (exit == 2), exit % 2));
    }
}

void outline_trace(Outline *outline, Coverage coverage) {
    for (int y = -1; y < coverage.height; y++)
        for (int x = -1; x < coverage.width; x++) trace_square(outline, &coverage, x, y);
}

FieldBox outline_box(const Outline *outline) {
    const float most_visits = 8e6F;
    const float farthest = 4 * FIELD_MAX_WIDTH;
    if (!outline->count || outline->count > OUTLINE_MAX_SEGMENTS) return (FieldBox){0};
    OutlinePoint low = outline->segments[0].from;
    OutlinePoint high = low;
    float visits = 0;
    for (const OutlineSegment *at = outline->segments; at < outline->segments + outline->count; at++) {
        low = (OutlinePoint){fminf(low.x, fminf(at->from.x, at->to.x)), fminf(low.y, fminf(at->from.y, at->to.y))};
        high = (OutlinePoint){fmaxf(high.x, fmaxf(at->from.x, at->to.x)), fmaxf(high.y, fmaxf(at->from.y, at->to.y))};
        visits += (fabsf(at->to.x - at->from.x) + 2 * FIELD_SPREAD) * (fabsf(at->to.y - at->from.y) + 2 * FIELD_SPREAD);
    }
    /* A coordinate that is no number makes `visits` none, which fails the first test. */
    if (!(visits < most_visits) || fmaxf(fmaxf(-low.x, -low.y), fmaxf(high.x, high.y)) > farthest) return (FieldBox){0};
    FieldBox box = {.left = (int)floorf(low.x) - FIELD_SPREAD, .top = (int)floorf(low.y) - FIELD_SPREAD};
    box.width = (int)ceilf(high.x) + FIELD_SPREAD - box.left;
    box.height = (int)ceilf(high.y) + FIELD_SPREAD - box.top;
    return box.width <= FIELD_MAX_WIDTH && box.height <= FIELD_MAX_HEIGHT ? box : (FieldBox){0};
}

typedef struct FieldPixel {
    float nearness; /* FIELD_SPREAD squared, less the squared distance to the outline */
    int winding;    /* at first the crossings just before it, whose sum along a row is the winding number */
} FieldPixel;

/* Visits only the pixels near the segment. Their centres are at whole numbers. */
static void add_segment(FieldPixel *pixels, FieldBox box, OutlinePoint a, OutlinePoint b) {
    OutlinePoint along = {b.x - a.x, b.y - a.y};
    float squared_length = along.x * along.x + along.y * along.y;
    if (squared_length == 0) return;
    int left = int_max((int)fminf(a.x, b.x) - FIELD_SPREAD, 0);
    int right = int_min((int)fmaxf(a.x, b.x) + FIELD_SPREAD, box.width - 1);
    int bottom = int_min((int)fmaxf(a.y, b.y) + FIELD_SPREAD, box.height - 1);
    for (int row = int_max((int)fminf(a.y, b.y) - FIELD_SPREAD, 0); row <= bottom; row++) {
        FieldPixel *line = &pixels[row * box.width];
        float y = (float)row - a.y;
        if ((a.y <= (float)row) != (b.y <= (float)row))
            line[int_clamp((int)ceilf(a.x + along.x * (y / along.y)), 0, right)].winding += a.y < b.y ? 1 : -1;
        for (int column = left; column <= right; column++) {
            float x = (float)column - a.x;
            float share = (x * along.x + y * along.y) / squared_length;
            share = share < 0 ? 0 : share > 1 ? 1 : share;
            OutlinePoint off = {x - along.x * share, y - along.y * share};
            float nearness = FIELD_SPREAD * FIELD_SPREAD - off.x * off.x - off.y * off.y;
            if (nearness > line[column].nearness) line[column].nearness = nearness;
        }
    }
}

static OutlinePoint in_box(OutlinePoint point, FieldBox box) {
    return (OutlinePoint){point.x - (float)box.left - 0.5F, point.y - (float)box.top - 0.5F};
}

/* Contours that overlap, as a variable font's do, have edges within the glyph, which must not show as seams. */
static bool is_deep_inside(const FieldPixel *pixels, FieldBox box, int x, int y) {
    for (int i = 0; i < 9; i++)
        if (!pixels[int_clamp(y + i / 3 - 1, 0, box.height - 1) * box.width +
                    int_clamp(x + i % 3 - 1, 0, box.width - 1)]
                 .winding)
            return false;
    return true;
}

void outline_paint_field(const Outline *outline, FieldBox box, uint8_t *rows, int stride) {
    SCOPED Arena scratch = {0};
    FieldPixel *pixels = ARENA_ARRAY(&scratch, FieldPixel, box.width * box.height);
    for (const OutlineSegment *at = outline->segments; at < outline->segments + outline->count; at++)
        add_segment(pixels, box, in_box(at->from, box), in_box(at->to, box));
    for (int y = 0; y < box.height; y++)
        for (int x = 1; x < box.width; x++) pixels[y * box.width + x].winding += pixels[y * box.width + x - 1].winding;
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++) {
            FieldPixel pixel = pixels[y * box.width + x];
            float distance = sqrtf(FIELD_SPREAD * FIELD_SPREAD - pixel.nearness);
            if (pixel.winding && distance < 1 && is_deep_inside(pixels, box, x, y)) distance = 1;
            int steps = (int)(distance * FIELD_ON_OUTLINE / FIELD_SPREAD);
            rows[y * stride + x] = (uint8_t)int_min(FIELD_ON_OUTLINE + (pixel.winding ? steps : -steps), UINT8_MAX);
        }
}
