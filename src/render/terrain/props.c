#include "render/terrain/props.h"

enum { MAX_SIDES = 8 };

/* A tapered prism that stands on `base`. */
typedef struct Part {
    float base[3];
    float size[3]; /* of its base, and its height */
    Colour paint;
    float taper;  /* how much narrower its top is, as a share */
    float lean;   /* how far forward its top is */
    float glow;   /* the share of its colour that needs no light, as a thin leaf lets it through */
    int sides;    /* 0 is a box */
    int turned;   /* by so many halves of a side, to stand on a twisted part */
    bool twisted; /* its top is turned by half a side, which makes facets */
} Part;

#define TINTED COLOUR_ALPHA(0xffffff, 255)
#define TINTED_DARK COLOUR_ALPHA(0xb4b4b4, 255)
#define BARK COLOUR_ALPHA(0x6b4a32, 0)

static const Part BOULDER[] = {
    {{0, -0.3F, 0}, {2.2F, 0.9F, 1.8F}, TINTED, .taper = 0.1F, .sides = 5, .twisted = true},
    {{0, 0.6F, 0}, {-1.98F, 0.45F, -1.62F}, TINTED, .taper = 0.55F, .lean = 0.15F, .sides = 5, .twisted = true},
};

static const Part CRAG[] = {{{0, 0, 0}, {2.2F, 1, 1.9F}, TINTED, .taper = 0.35F, .sides = 5, .twisted = true}};

static const Part TREE[] = {
    {{0, 0.45F, 0}, {2.0F, 1.5F, 2.0F}, TINTED_DARK, .taper = 0.65F, .sides = 6},
    {{0, 1.4F, 0}, {1.5F, 1.7F, 1.5F}, TINTED, .taper = 1, .sides = 5},
    {{0, 0, 0}, {0.5F, 0.5F, 0.5F}, BARK, .sides = 3},
};

static const Part FAR_TREE[] = {{{0, 0.3F, 0}, {2.2F, 2.7F, 2.2F}, COLOUR(0xdcdcdc), .taper = 1, .sides = 5}};

static const Part BROADLEAF[] = {
    {{0, 0.7F, 0}, {1.3F, 0.6F, 1.3F}, TINTED_DARK, .taper = -0.75F, .sides = 6, .twisted = true},
    {{0, 1.3F, 0}, {2.275F, 0.65F, 2.275F}, TINTED, .taper = 0.2F, .sides = 6, .twisted = true, .turned = 1},
    {{0, 1.95F, 0}, {1.82F, 0.45F, 1.82F}, TINTED, .taper = 0.6F, .sides = 6, .twisted = true, .turned = 2},
    {{0, 0, 0}, {0.5F, 0.7F, 0.5F}, BARK, .taper = 0.3F, .sides = 3},
};

static const Part FAR_BROADLEAF[] = {
    {{0, 0.8F, 0}, {2.2F, 0.9F, 2.2F}, COLOUR(0xdcdcdc), .sides = 5, .twisted = true},
    {{0, 1.7F, 0}, {2.2F, 0.7F, 2.2F}, TINTED, .taper = 1, .turned = 1, .sides = 5},
};

static const Part TUFT[] = {
    {{0, 0, 0}, {0.7F, 1.8F, 0.7F}, TINTED, .taper = 1, .lean = 0.1F, .sides = 3, .glow = 0.7F},
    {{0.5F, 0, 0.3F}, {0.6F, 1.3F, 0.6F}, TINTED, .taper = 1, .lean = 0.6F, .sides = 3, .glow = 0.7F},
    {{-0.5F, 0, -0.2F}, {0.6F, 1.2F, 0.6F}, TINTED, .taper = 1, .lean = -0.6F, .sides = 3, .glow = 0.7F},
};

static const Part FLOWERS[] = {
    {{0, 0.25F, 0}, {0.6F, 0.15F, 0.6F}, TINTED, .taper = 1, .sides = 5, .glow = 0.7F},
    {{0.8F, 0.2F, 0.5F}, {0.45F, 0.12F, 0.45F}, TINTED, .taper = 1, .sides = 5, .glow = 0.7F},
    {{-0.4F, 0.15F, 0.9F}, {0.45F, 0.12F, 0.45F}, TINTED, .taper = 1, .sides = 5, .glow = 0.7F},
};

typedef struct Parts {
    const Part *parts;
    int count;
} Parts;

#define PARTS(array) \
    { array, COUNT_OF(array) }

static const struct {
    Parts details[DETAIL_COUNT];
    float height;
} PROPS[PROP_COUNT] = {
    [PROP_BOULDER] = {{PARTS(BOULDER), PARTS(CRAG)}, 1.05F},
    [PROP_CRAG] = {{PARTS(CRAG), PARTS(CRAG)}, 1},
    [PROP_TREE] = {{PARTS(TREE), PARTS(FAR_TREE)}, 3.1F},
    [PROP_BROADLEAF] = {{PARTS(BROADLEAF), PARTS(FAR_BROADLEAF)}, 2.4F},
    [PROP_TUFT] = {{PARTS(TUFT), PARTS(TUFT)}, 1.8F},
    [PROP_FLOWERS] = {{PARTS(FLOWERS), PARTS(FLOWERS)}, 0.4F},
};

/* A corner of the part's base, or of its top. */
static MeshVertex part_corner(const Part *part, int corner, bool top) {
    float turns = ((float)corner + 0.5F * (float)part->turned + (top && part->twisted ? 1 : 0.5F)) /
                  (float)(part->sides ? part->sides : 4);
    float reach = (part->sides ? 0.5F : GLM_SQRT1_2f) * (top ? 1 - part->taper : 1);
    vec3s at = vector(part->base[0] + sinf(2 * GLM_PIf * turns) * reach * part->size[0], part->base[1],
                      part->base[2] + cosf(2 * GLM_PIf * turns) * reach * part->size[2]);
    if (top) at = glms_vec3_add(at, vector(0, part->size[1], part->lean));
    return (MeshVertex){.at = at, .glow = snorm8(part->glow), .paint = part->paint};
}

/* No part has a floor, since the camera is always above. */
static void add_part(Mesh *mesh, const Part *part) {
    int sides = part->sides ? part->sides : 4;
    bool pointed = part->taper >= 1;
    MeshVertex roof[MAX_SIDES];
    for (int i = 0; i < sides; i++) {
        roof[i] = part_corner(part, i, true);
        MeshVertex left = part_corner(part, i, false);
        MeshVertex right = part_corner(part, i + 1, false);
        MeshVertex wall[] = {roof[i], left, right, part_corner(part, i + 1, true)};
        mesh_add_polygon(mesh, wall, pointed || part->twisted ? 3 : 4);
        if (part->twisted) mesh_add_polygon(mesh, (MeshVertex[]){wall[0], wall[2], wall[3]}, 3);
    }
    if (!pointed) mesh_add_polygon(mesh, roof, sides);
}

static void add_props(PropSet *set) {
    for (Prop prop = 0; prop < PROP_COUNT; prop++)
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            Parts list = PROPS[prop].details[detail];
            int32_t first = set->mesh.index_count;
            for (int i = 0; i < list.count; i++) add_part(&set->mesh, &list.parts[i]);
            set->ranges[prop][detail] = (Range){first, set->mesh.index_count - first};
        }
}

PropSet prop_set_build(Arena *arena) {
    PropSet set = {0};
    add_props(&set);
    mesh_allocate(&set.mesh, arena);
    add_props(&set);
    return set;
}

float prop_height(Prop prop) {
    return PROPS[prop].height;
}
