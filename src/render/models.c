#include "render/models.h"

enum { MAX_SIDES = 8 };

/* A tapered prism that stands on `base`. */
typedef struct Part {
    float base[3];
    float size[3]; /* of its base, and its height */
    Colour paint;
    float taper;  /* how much narrower its top is, as a share */
    float lean;   /* how far forward its top is */
    int sides;    /* 0 is a box */
    bool twisted; /* its top is turned by half a side, which makes facets */
    bool paired;  /* has a mirror image across x */
    float swing;  /* how far a stride moves its base */
    float recoil; /* how far a shot moves it back */
} Part;

#define TEAM COLOUR_ALPHA(0xffffff, 255)
#define TEAM_SHADE COLOUR_ALPHA(0xb4b4b4, 255)
#define PLATE COLOUR_ALPHA(0xe9e6dc, 0)
#define STEEL COLOUR_ALPHA(0x596070, 0)
#define RUBBER COLOUR_ALPHA(0x30333c, 0)
#define VISOR COLOUR_ALPHA(0x171c28, 0)
#define BARK COLOUR_ALPHA(0x6b4a32, 0)

/* Squat and wide, with two blades. */
static const Part MELEE[] = {
    {{0, 0.75F, -0.05F}, {1.0F, 1.15F, 0.9F}, TEAM, .taper = -0.35F, .lean = 0.25F},
    {{0.4F, 0, 0}, {0.5F, 0.85F, 0.65F}, RUBBER, .taper = 0.15F, .paired = true, .swing = 0.5F},
    {{0, 1.7F, 0.55F}, {0.6F, 0.45F, 0.65F}, VISOR, .taper = 0.25F},
    {{0.85F, 1.4F, 0.1F}, {0.75F, 0.8F, 0.95F}, TEAM_SHADE, .taper = 0.5F, .sides = 5, .paired = true},
    {{0.9F, 0.85F, 0.4F}, {0.42F, 0.55F, 0.9F}, STEEL, .paired = true, .recoil = -0.7F},
    {{0.9F, 0.8F, 0.95F}, {0.3F, 0.75F, 0.8F}, PLATE, .taper = 0.9F, .lean = 0.95F, .paired = true, .recoil = -0.7F},
};
static const Part MELEE_COARSE[] = {{{0, 0, 0}, {1.1F, 2.0F, 0.9F}, TEAM, .taper = -0.6F}};

/* Tall and slim, with a pale head and a rifle. */
static const Part LIGHT_GUN[] = {
    {{0, 1.1F, 0}, {0.85F, 1.05F, 0.65F}, TEAM, .taper = -0.35F},
    {{0.3F, 0, 0}, {0.4F, 1.15F, 0.5F}, RUBBER, .taper = 0.1F, .paired = true, .swing = 0.6F},
    {{0, 2.15F, 0.05F}, {0.66F, 0.6F, 0.66F}, PLATE, .taper = 0.2F},
    {{0, 2.33F, 0.33F}, {0.52F, 0.22F, 0.16F}, VISOR, .taper = 0},
    {{0.7F, 1.65F, 0}, {0.45F, 0.6F, 0.7F}, TEAM, .taper = 0.25F, .paired = true},
    {{0, 1.35F, -0.55F}, {0.75F, 0.85F, 0.4F}, TEAM_SHADE, .taper = 0.1F},
    {{0.55F, 1.35F, 0.75F}, {0.24F, 0.3F, 1.6F}, VISOR, .recoil = 0.35F},
};
static const Part LIGHT_GUN_COARSE[] = {
    {{0, 0, 0}, {0.7F, 2.1F, 0.6F}, TEAM, .taper = -0.9F},
    {{0, 2.1F, 0}, {0.8F, 0.6F, 0.8F}, PLATE, .taper = 0.3F, .sides = 3},
};

/* Low, on tracks, with a turret. */
static const Part HEAVY_GUN[] = {
    {{0, 0.22F, 0}, {1.25F, 0.45F, 1.75F}, TEAM, .taper = 0.14F, .lean = -0.05F},
    {{0.62F, 0, 0}, {0.36F, 0.42F, 1.5F}, RUBBER, .taper = -0.2F, .paired = true},
    {{0.62F, 0.42F, -0.05F}, {0.44F, 0.1F, 1.45F}, TEAM_SHADE, .taper = 0.1F, .paired = true},
    {{0, 0.67F, -0.12F}, {1.05F, 0.38F, 1.15F}, TEAM, .taper = 0.25F, .sides = 6, .recoil = 0.06F},
    {{0.1F, 1.05F, -0.22F}, {0.4F, 0.08F, 0.4F}, PLATE, .taper = 0.15F, .sides = 6, .recoil = 0.06F},
    {{0, 0.76F, 0.8F}, {0.17F, 0.17F, 1.1F}, PLATE, .recoil = 0.35F},
    {{0, 0.72F, 1.38F}, {0.26F, 0.25F, 0.24F}, STEEL, .recoil = 0.35F},
    {{0, 0.6F, -0.74F}, {0.7F, 0.16F, 0.2F}, STEEL, .taper = 0},
};
static const Part HEAVY_GUN_COARSE[] = {
    {{0, 0, 0}, {1.6F, 0.4F, 1.8F}, RUBBER, .taper = 0},
    {{0, 0.4F, 0}, {1.4F, 0.55F, 1.7F}, TEAM, .taper = 0.35F},
    {{0, 0.7F, 0.85F}, {0.24F, 0.2F, 1.2F}, PLATE, .taper = 0},
};

static const Part BOULDER[] = {
    {{0, -0.3F, 0}, {2.2F, 0.9F, 1.8F}, TEAM, .taper = 0.1F, .sides = 5, .twisted = true},
    {{0, 0.6F, 0}, {-1.98F, 0.45F, -1.62F}, TEAM, .taper = 0.55F, .lean = 0.15F, .sides = 5, .twisted = true},
};

static const Part CRAG[] = {{{0, 0, 0}, {2.2F, 1, 1.9F}, TEAM, .taper = 0.35F, .sides = 5, .twisted = true}};

static const Part TREE[] = {
    {{0, 0.45F, 0}, {2.0F, 1.5F, 2.0F}, TEAM_SHADE, .taper = 0.65F, .sides = 6},
    {{0, 1.4F, 0}, {1.5F, 1.7F, 1.5F}, TEAM, .taper = 1, .sides = 5},
    {{0, 0, 0}, {0.5F, 0.5F, 0.5F}, BARK, .sides = 3},
};

typedef struct Parts {
    const Part *parts;
    int count;
} Parts;

#define PARTS(array) \
    { array, COUNT_OF(array) }

static const struct {
    Parts details[DETAIL_COUNT];
    Stature stature;
} MODELS[MODEL_COUNT] = {
    [MODEL_MELEE] = {{PARTS(MELEE), PARTS(MELEE_COARSE)}, {2.2F, 1.2F, 1.8F}},
    [MODEL_LIGHT_GUN] = {{PARTS(LIGHT_GUN), PARTS(LIGHT_GUN_COARSE)}, {2.75F, 1.5F, 1.7F}},
    [MODEL_HEAVY_GUN] = {{PARTS(HEAVY_GUN), PARTS(HEAVY_GUN_COARSE)}, {1.15F, 0.85F, 1.6F}},
    [MODEL_BOULDER] = {{PARTS(BOULDER), PARTS(CRAG)}, {.height = 1.05F}},
    [MODEL_CRAG] = {{PARTS(CRAG), PARTS(CRAG)}, {.height = 1}},
    [MODEL_TREE] = {{PARTS(TREE), {TREE, 2}}, {.height = 3.1F}},
};

/* A corner of the part's base, or of its top. `mirror` is 1 or -1. */
static MeshVertex part_corner(const Part *part, int corner, bool top, float mirror) {
    float turns = ((float)corner + (top && part->twisted ? 1 : 0.5F)) / (float)(part->sides ? part->sides : 4);
    float reach = (part->sides ? 0.5F : GLM_SQRT1_2f) * (top ? 1 - part->taper : 1);
    vec3s at = vector(mirror * part->base[0] + sinf(2 * GLM_PIf * turns) * reach * part->size[0], part->base[1],
                      part->base[2] + cosf(2 * GLM_PIf * turns) * reach * part->size[2]);
    if (top) at = glms_vec3_add(at, vector(0, part->size[1], part->lean));
    return (MeshVertex){
        .at = at, .weight = part->recoil, .swing = snorm8(top ? 0 : mirror * part->swing), .paint = part->paint};
}

/* No part has a floor, since the camera is always above. */
static void add_part(Mesh *mesh, const Part *part, float mirror) {
    int sides = part->sides ? part->sides : 4;
    bool pointed = part->taper >= 1;
    MeshVertex roof[MAX_SIDES];
    for (int i = 0; i < sides; i++) {
        roof[i] = part_corner(part, i, true, mirror);
        MeshVertex left = part_corner(part, i, false, mirror);
        MeshVertex right = part_corner(part, i + 1, false, mirror);
        MeshVertex wall[] = {roof[i], left, right, part_corner(part, i + 1, true, mirror)};
        mesh_add_polygon(mesh, wall, pointed || part->twisted ? 3 : 4);
        if (part->twisted) mesh_add_polygon(mesh, (MeshVertex[]){wall[0], wall[2], wall[3]}, 3);
    }
    if (!pointed) mesh_add_polygon(mesh, roof, sides);
}

static void add_models(ModelSet *set) {
    for (Model model = 0; model < MODEL_COUNT; model++)
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            Parts list = MODELS[model].details[detail];
            int32_t first = set->mesh.index_count;
            for (int i = 0; i < list.count; i++) {
                add_part(&set->mesh, &list.parts[i], 1);
                if (list.parts[i].paired) add_part(&set->mesh, &list.parts[i], -1);
            }
            set->ranges[model][detail] = (Range){first, set->mesh.index_count - first};
        }
}

ModelSet model_set_build(Arena *arena) {
    ModelSet set = {0};
    add_models(&set);
    mesh_allocate(&set.mesh, arena);
    add_models(&set);
    return set;
}

Stature model_stature(Model model) {
    return MODELS[model].stature;
}

Model model_for_type(const UnitType *type) {
    enum { ARMS_REACH = FIXED_ONE, HEAVY_RADIUS = FIXED_ONE * 5 / 8 };
    if (!type->weapon || type->weapon->range <= ARMS_REACH) return MODEL_MELEE;
    return type->weapon->splash || type->radius >= HEAVY_RADIUS ? MODEL_HEAVY_GUN : MODEL_LIGHT_GUN;
}
