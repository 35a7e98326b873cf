#include "kit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDES = 12, COARSE_SIDES = 6 };

/* The next place in one of the kit's tables. */
static int take(int *count, int capacity) {
    if (*count < capacity) return (*count)++;
    (void)fputs("error: a model outgrew the kit; raise the limits in kit.h\n", stderr);
    exit(EXIT_FAILURE);
}

static int add_part(Kit *kit, const char *name, int parent, vec3s pivot) {
    int part = take(&kit->part_count, KIT_MAX_PARTS);
    kit->parts[part] = (Part){name, parent, .pivot = pivot};
    return part;
}

void kit_init(Kit *kit) {
    memset(kit, 0, sizeof *kit);
    kit->open = add_part(kit, "model", -1, glms_vec3_zero());
    int coarse = add_part(kit, "coarse", kit->open, glms_vec3_zero());
    kit->parts[kit->open].coarse_twin = coarse;
    kit->edge = add_part(kit, "edge", kit->open, (vec3s){{1, 0, 0}});
}

void kit_set_radius(Kit *kit, float radius) {
    kit->parts[kit->edge].pivot.x = radius;
}

void kit_open(Kit *kit, const char *name, float x, float y, float z) {
    kit->open = add_part(kit, name, kit->open, (vec3s){{x, y, z}});
}

void kit_close(Kit *kit) {
    kit->open = kit->parts[kit->open].parent;
}

void kit_muzzle(Kit *kit, float x, float y, float z) {
    add_part(kit, "muzzle", kit->open, (vec3s){{x, y, z}});
}

void kit_move(Kit *kit, Move move) {
    move.part = kit->open;
    kit->moves[take(&kit->move_count, KIT_MAX_MOVES)] = move;
}

/* The open part's twin in the coarse level. It is made when first needed, after those of the parts above it. */
static int coarse_part(Kit *kit) {
    while (!kit->parts[kit->open].coarse_twin) {
        Part *part = &kit->parts[kit->open];
        while (!kit->parts[part->parent].coarse_twin) part = &kit->parts[part->parent];
        part->coarse_twin = add_part(kit, part->name, kit->parts[part->parent].coarse_twin, part->pivot);
    }
    return kit->parts[kit->open].coarse_twin;
}

/* One copy of a solid. */
typedef struct Casting {
    Kit *kit;
    const Solid *solid;
    int part, sides;
    mat4s placing;
} Casting;

/* `level` is the share of the way up, and `inset` narrows it further. */
static vec3s corner_of(const Casting *casting, int corner, float level, float inset) {
    const Solid *solid = casting->solid;
    float angle = 2 * GLM_PIf * ((float)corner + 0.5F) / (float)casting->sides;
    /* Its size is measured across the flats. */
    float reach = 1 / cosf(GLM_PIf / (float)casting->sides);
    float narrowing = 1 - solid->taper * level;
    float half_width = glm_max(solid->size[0] / 2 * narrowing - inset, 0);
    float half_depth = glm_max(solid->size[2] / 2 * narrowing * (1 - solid->wedge * level) - inset, 0);
    vec3s at = {{sinf(angle) * reach * half_width, solid->size[1] * level,
                 cosf(angle) * reach * half_depth + solid->lean * level}};
    return glms_mat4_mulv3(casting->placing, at, 1);
}

static void add_triangle(const Casting *casting, Paint paint, vec3s a, vec3s b, vec3s c) {
    if (glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a))) < 1e-5F) return;
    Kit *kit = casting->kit;
    bool mirrored = glms_mat4_det(casting->placing) < 0;
    kit->triangles[take(&kit->triangle_count, KIT_MAX_TRIANGLES)] =
        (Triangle){{a, mirrored ? c : b, mirrored ? b : c}, casting->part, paint};
}

static void add_walls(const Casting *casting, float low, float high, float inset) {
    for (int side = 0; side < casting->sides; side++) {
        vec3s left = corner_of(casting, side, low, 0);
        vec3s over_right = corner_of(casting, side + 1, high, inset);
        add_triangle(casting, casting->solid->paint, left, corner_of(casting, side + 1, low, 0), over_right);
        add_triangle(casting, casting->solid->paint, left, over_right, corner_of(casting, side, high, inset));
    }
}

/* An upright solid has no floor, since the camera is always above. */
static void cast(const Casting *casting, float bevel) {
    const Solid *solid = casting->solid;
    float shoulder = glm_max(1 - bevel / solid->size[1], 0);
    add_walls(casting, 0, shoulder, 0);
    if (bevel > 0) add_walls(casting, shoulder, 1, bevel);
    bool floored = fabsf(solid->pitch) + fabsf(solid->roll) > 30;
    for (int i = 2; i < casting->sides; i++) {
        add_triangle(casting, solid->cap ? solid->cap : solid->paint, corner_of(casting, 0, 1, bevel),
                     corner_of(casting, i - 1, 1, bevel), corner_of(casting, i, 1, bevel));
        if (floored)
            add_triangle(casting, solid->paint, corner_of(casting, 0, 0, 0), corner_of(casting, i, 0, 0),
                         corner_of(casting, i - 1, 0, 0));
    }
}

static void cast_copies(Kit *kit, const Solid *solid, bool coarse) {
    int most = coarse ? COARSE_SIDES : MAX_SIDES;
    Casting casting = {kit, solid, coarse ? coarse_part(kit) : kit->open,
                       .sides = solid->sides > most ? most : solid->sides};
    if (!casting.sides) casting.sides = 4;
    vec3s pivot = kit->parts[kit->open].pivot;
    int ring = solid->ring ? solid->ring : 1;
    for (int copy = 0; copy < ring * (1 + solid->twin); copy++) {
        mat4s placing = glms_rotate_y(glms_mat4_identity(), 2 * GLM_PIf * (float)copy / (float)ring);
        placing = glms_translate(placing, glms_vec3_negate(pivot));
        placing = glms_scale(placing, (vec3s){{copy < ring ? 1 : -1, 1, 1}});
        placing = glms_rotate_y(glms_translate(placing, (vec3s){{solid->at[0], solid->at[1], solid->at[2]}}),
                                glm_rad(solid->yaw));
        casting.placing = glms_rotate_x(glms_rotate_z(placing, glm_rad(-solid->roll)), glm_rad(solid->pitch));
        cast(&casting, coarse ? 0 : solid->bevel);
    }
}

void kit_add(Kit *kit, Solid solid) {
    if (solid.shown != FAR) cast_copies(kit, &solid, false);
    if (solid.shown != NEAR) cast_copies(kit, &solid, true);
}

void kit_triangle(Kit *kit, Paint paint, Shown shown, vec3s a, vec3s b, vec3s c) {
    vec3s pivot = kit->parts[kit->open].pivot;
    for (int coarse = shown == FAR; coarse <= (shown != NEAR); coarse++) {
        Casting casting = {kit, .part = coarse ? coarse_part(kit) : kit->open, .placing = glms_mat4_identity()};
        add_triangle(&casting, paint, glms_vec3_sub(a, pivot), glms_vec3_sub(b, pivot), glms_vec3_sub(c, pivot));
    }
}
