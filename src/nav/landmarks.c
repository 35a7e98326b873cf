#include "nav/landmarks.h"

#include "nav/patches.h"

enum { STRAIGHT, DIAGONAL, LINK_KINDS, UNREACHED = INT32_MAX };
static const int32_t LINK_LENGTHS[LINK_KINDS] = {LANDMARK_STRAIGHT, LANDMARK_DIAGONAL};

/* Patches and their joins form a planar graph, which has under six neighbours for each patch. A patch with more
 * diagonals than this is in a tangle, where leaving some out makes little odds. */
enum { MAX_LINKS = 12 };
/* Links are followed this many at a time, so that the loop over them is nearly always as long. */
enum { LINK_BATCH = 4 };

/* A region with fewer patches is searched in no time without landmarks. */
enum { SMALLEST_REGION = 16 };

/* The links of one kind. Those of a patch are `to[first[patch]]` up to `to[first[patch + 1]]`. */
typedef struct Links {
    int32_t *first, *to;
} Links;

typedef struct Reached {
    int32_t patch, distance;
} Reached;

/* Scratch for measuring distances over patches. */
typedef struct Survey {
    Links links[LINK_KINDS];
    Reached *queues[LINK_KINDS]; /* by the kind of link that led there */
    int32_t *distances;          /* by patch, from the last landmark */
    int32_t *nearest;            /* by patch, from the nearest landmark */
    int32_t *members;            /* the patches of the last landmark's region */
    int32_t member_count;
} Survey;

/* Ends a patch's links at `end`, after filling up their last batch with links to itself. */
static void end_links(const Links *links, int32_t patch, int32_t end) {
    while (end % LINK_BATCH) links->to[end++] = patch;
    links->first[patch + 1] = end;
}

static void link_sides(const Patches *patches, const Links *sides) {
    for (int32_t patch = 0; patch < patches->end; patch++) {
        int32_t first = sides->first[patch];
        end_links(sides, patch, first + patches_neighbours(patches, patch, sides->to + first));
    }
}

/* Links each patch to those across its corners that a neighbour leads to. */
static void link_corners(const Patches *patches, const Links *sides, const Links *corners) {
    for (int32_t patch = 0; patch < patches->end; patch++) {
        Tile own = patch_sector(&patches->all[patch]);
        int32_t first = corners->first[patch];
        int32_t count = first;
        for (int32_t i = sides->first[patch]; i < sides->first[patch + 1]; i++)
            for (int32_t j = sides->first[sides->to[i]]; j < sides->first[sides->to[i] + 1]; j++) {
                Tile far = patch_sector(&patches->all[sides->to[j]]);
                if (far.x == own.x || far.z == own.z || count == first + MAX_LINKS) continue;
                int32_t known = first;
                while (known < count && corners->to[known] != sides->to[j]) known++;
                if (known == count) corners->to[count++] = sides->to[j];
            }
        end_links(corners, patch, count);
    }
}

/* Dijkstra's search of a region. With a queue for each length of link, both stay sorted, and no heap is needed. */
static void measure_from(Survey *survey, int32_t landmark) {
    int32_t *distances = survey->distances;
    Reached *heads[LINK_KINDS] = {survey->queues[STRAIGHT], survey->queues[DIAGONAL]};
    Reached *tails[LINK_KINDS] = {survey->queues[STRAIGHT], survey->queues[DIAGONAL]};
    *tails[STRAIGHT]++ = (Reached){landmark, 0};
    distances[landmark] = 0;
    int32_t count = 0;
    for (;;) {
        tails[STRAIGHT]->distance = tails[DIAGONAL]->distance = UNREACHED;
        Reached next = heads[DIAGONAL]->distance < heads[STRAIGHT]->distance ? *heads[DIAGONAL]++ : *heads[STRAIGHT]++;
        if (next.distance == UNREACHED) break;
        if (next.distance != distances[next.patch]) continue;
        survey->members[count++] = next.patch;
#pragma GCC unroll 2
        for (int kind = 0; kind < LINK_KINDS; kind++) {
            const Links *links = &survey->links[kind];
            int32_t distance = next.distance + LINK_LENGTHS[kind];
            for (int32_t i = links->first[next.patch], end = links->first[next.patch + 1]; i < end; i += LINK_BATCH)
#pragma GCC unroll 4
                for (int32_t j = 0; j < LINK_BATCH; j++) {
                    int32_t other = links->to[i + j];
                    *tails[kind] = (Reached){other, distance};
                    tails[kind] += distance < distances[other];
                    distances[other] = int_min(distances[other], distance);
                }
        }
    }
    survey->member_count = count;
}

/* Each landmark of the region of `seed` is the patch farthest from those before it. */
static void measure_region(Survey *survey, const Landmarks *landmarks, int32_t seed) {
    measure_from(survey, seed);
    int32_t farthest = survey->members[survey->member_count - 1];
    for (int32_t i = 0; i < survey->member_count; i++)
        survey->distances[survey->members[i]] = survey->nearest[survey->members[i]] = UNREACHED;
    for (int landmark = 0; landmark < LANDMARK_COUNT && survey->member_count >= SMALLEST_REGION; landmark++) {
        measure_from(survey, farthest);
        int32_t most = 0;
        for (int32_t i = 0; i < survey->member_count; i++) {
            int32_t patch = survey->members[i];
            landmarks->distances[patch].from[landmark] = (int16_t)int_min(survey->distances[patch], INT16_MAX);
            survey->nearest[patch] = int_min(survey->nearest[patch], survey->distances[patch]);
            survey->distances[patch] = UNREACHED;
            if (survey->nearest[patch] > most) farthest = patch;
            most = int_max(most, survey->nearest[patch]);
        }
    }
}

void landmarks_init(NavLayer *layer, Arena *arena) {
    const Patches *patches = &layer->patches;
    int32_t count = patches->end;
    Landmarks *landmarks = ARENA_NEW(arena, Landmarks);
    *landmarks = (Landmarks){ARENA_ARRAY(arena, LandmarkDistances, count), ARENA_ARRAY(arena, BarePatch, count),
                             ARENA_ARRAY(arena, bool, count), patches->across};
    layer->landmarks = landmarks;
    for (int32_t patch = 0; patch < count; patch++) {
        landmarks->patches[patch] = (BarePatch){patches->all[patch].nodes, patches->all[patch].next};
        landmarks->is_split[patch] = patches->all[patch].next != NO_PATCH;
    }
    if (layer->passability.flies) return;

    SCOPED Arena scratch = {0};
    Survey survey = {.distances = ARENA_ARRAY(&scratch, int32_t, count),
                     .nearest = ARENA_ARRAY(&scratch, int32_t, count),
                     .members = ARENA_ARRAY(&scratch, int32_t, count)};
    for (int kind = 0; kind < LINK_KINDS; kind++) {
        survey.links[kind] =
            (Links){ARENA_ARRAY(&scratch, int32_t, count + 1), ARENA_ARRAY(&scratch, int32_t, MAX_LINKS * count)};
        survey.queues[kind] = ARENA_ARRAY(&scratch, Reached, count + 2);
    }
    link_sides(patches, &survey.links[STRAIGHT]);
    link_corners(patches, &survey.links[STRAIGHT], &survey.links[DIAGONAL]);
    for (int32_t patch = 0; patch < count; patch++) {
        survey.distances[patch] = UNREACHED;
        survey.nearest[patch] = -1;
    }
    for (int32_t patch = 0; patch < count; patch++)
        if (survey.nearest[patch] < 0 && patches->all[patch].nodes) measure_region(&survey, landmarks, patch);
}
