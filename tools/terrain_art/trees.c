/* Low-poly trees, written as Wavefront OBJ. The engine multiplies a material called `team` by a scenery's `colour`. */
#include "art.h"

#include "base/bytes.h"
#include "base/fixed.h"
#include "base/random.h"
#include "os/file.h"

#include <cglm/struct.h>
#include <string.h>

static const char MATERIALS[] = "newmtl bark\nKd 0.36 0.27 0.19\nnewmtl charred\nKd 0.13 0.12 0.12\n"
                                "newmtl team\nKd 1 1 1\n";

typedef struct Tree {
    ByteWriter text;
    Random random;
} Tree;

static void put(Tree *tree, const char *text) {
    bytes_put(&tree->text, text, strlen(text));
}

static float roll(Tree *tree, float low, float high) {
    return glm_lerp(low, high, (float)random_below(&tree->random, 1000) / 1000);
}

static void add_triangle(Tree *tree, vec3s a, vec3s b, vec3s c) {
    const vec3s corners[] = {a, b, c};
    for (int i = 0; i < 3; i++)
        put(tree, arena_format(tree->text.arena, "v %.2f %.2f %.2f\n", corners[i].x, corners[i].y, corners[i].z));
    put(tree, "f -3 -2 -1\n");
}

enum { MAX_SIDES = 8 };

typedef struct Ring {
    vec3s corners[MAX_SIDES];
    int sides;
    bool is_point;
} Ring;

/* Level, round `middle`. `rough` is the share by which a corner may stray. */
static Ring ring_at(Tree *tree, vec3s middle, float radius, int sides, float rough) {
    Ring ring = {.sides = sides, .is_point = radius == 0};
    for (int i = 0; i < sides; i++) {
        float angle = 2 * GLM_PIf * (float)i / (float)sides;
        float reach = radius * roll(tree, 1 - rough, 1 + rough);
        float lift = radius * roll(tree, -rough, rough);
        ring.corners[i] = glms_vec3_add(middle, (vec3s){{reach * sinf(angle), lift, reach * cosf(angle)}});
    }
    return ring;
}

static void join(Tree *tree, const Ring *lower, const Ring *upper) {
    for (int i = 0; i < lower->sides; i++) {
        int next = (i + 1) % lower->sides;
        if (!lower->is_point) add_triangle(tree, lower->corners[i], lower->corners[next], upper->corners[next]);
        if (!upper->is_point) add_triangle(tree, lower->corners[i], upper->corners[next], upper->corners[i]);
    }
}

static void add_limb(Tree *tree, vec3s from, vec3s to, float from_radius, float to_radius, int sides, float rough) {
    Ring lower = ring_at(tree, from, from_radius, sides, rough);
    Ring upper = ring_at(tree, to, to_radius, sides, rough);
    join(tree, &lower, &upper);
}

static void add_crown(Tree *tree, vec3s middle, float radius) {
    static const float PROFILE[][2] = {{-0.6F, 0}, {-0.25F, 1}, {0.4F, 0.78F}, {0.75F, 0}};
    Ring lower = {0};
    for (int i = 0; i < COUNT_OF(PROFILE); i++) {
        Ring ring = ring_at(tree, (vec3s){{middle.x, middle.y + PROFILE[i][0] * radius, middle.z}},
                            PROFILE[i][1] * radius, 5, 0.14F);
        if (i) join(tree, &lower, &ring);
        lower = ring;
    }
}

static vec3s around(float turns, float reach, float height) {
    return (vec3s){{reach * sinf(2 * GLM_PIf * turns), height, reach * cosf(2 * GLM_PIf * turns)}};
}

static void oak(Tree *tree) {
    put(tree, "usemtl bark\n");
    add_limb(tree, around(0, 0, 0), around(0, 0.05F, 1.2F), 0.22F, 0.12F, 4, 0);
    put(tree, "usemtl team\n");
    add_crown(tree, around(0, 0, 1.7F), 0.7F);
    for (int i = 0; i < 3; i++) add_crown(tree, around((float)i / 3, 0.48F, roll(tree, 1.05F, 1.35F)), 0.55F);
}

static void fir(Tree *tree) {
    put(tree, "usemtl bark\n");
    add_limb(tree, around(0, 0, 0), around(0, 0, 0.8F), 0.17F, 0.13F, 4, 0);
    put(tree, "usemtl team\n");
    for (int tier = 0; tier < 4; tier++) {
        float foot = 0.55F + 0.75F * (float)tier;
        add_limb(tree, around(0, 0, foot), around(0, 0, foot + 1.4F), 1 - 0.19F * (float)tier, 0, 7, 0.13F);
    }
}

static void dead_tree(Tree *tree) {
    put(tree, "usemtl charred\n");
    vec3s fork = around(0.1F, 0.12F, 1.3F);
    add_limb(tree, around(0, 0, 0), fork, 0.26F, 0.15F, 4, 0);
    add_limb(tree, fork, around(0.6F, 0.15F, 3.1F), 0.15F, 0, 4, 0);
    for (int i = 0; i < 4; i++) {
        float turns = (float)i / 4 + roll(tree, -0.06F, 0.06F);
        float foot = 0.85F + 0.25F * (float)i;
        vec3s elbow = around(turns, 0.6F, foot + 0.45F);
        add_limb(tree, around(0.1F, 0.08F, foot), elbow, 0.13F, 0.09F, 3, 0);
        add_limb(tree, elbow, around(turns + 0.06F, 0.72F, foot + 1.3F), 0.09F, 0, 3, 0);
        add_limb(tree, elbow, around(turns - 0.06F, 1, foot + 0.8F), 0.09F, 0, 3, 0);
    }
}

static const struct {
    const char *game, *name;
    void (*build)(Tree *tree);
} TREES[] = {{"medieval", "oak", oak}, {"medieval", "fir", fir}, {"bleak", "dead-tree", dead_tree}};

bool trees_write(const char *folder, Diag *diag) {
    SCOPED Arena arena = {0};
    for (int index = 0; index < COUNT_OF(TREES); index++) {
        Tree tree = {{.arena = &arena}, random_seeded(1)};
        put(&tree, "mtllib trees.mtl\n");
        TREES[index].build(&tree);
        const char *models = arena_format(&arena, "%s/%s/models", folder, TREES[index].game);
        if (!file_replace(arena_format(&arena, "%s/%s.obj", models, TREES[index].name), tree.text.bytes, tree.text.size,
                          diag) ||
            !file_replace(arena_format(&arena, "%s/trees.mtl", models), MATERIALS, strlen(MATERIALS), diag))
            return false;
    }
    return true;
}
