#include "render/terrain/props.h"

extern const Shader MODEL_VERT, MODEL_FRAG;

static const GpuPipelineDesc PROP_PIPELINE = {MODEL_VERT,
                                              MODEL_FRAG,
                                              {MESH_ATTRIBUTES, INSTANCE_ATTRIBUTES},
                                              sizeof(MeshVertex),
                                              .instance_stride = sizeof(ModelInstance)};

enum { MAX_SIDES = 8 };

/* A tapered prism that stands on `base`. */
typedef struct Prism {
    float base[3];
    float size[3]; /* of its base, and its height */
    Colour paint;
    float taper;  /* how much narrower its top is, as a share */
    float lean;   /* how far forward its top is */
    float glow;   /* the share of its colour that needs no light, as a thin leaf lets it through */
    int sides;    /* 0 is a box */
    int turned;   /* by so many halves of a side, to stand on a twisted part */
    bool twisted; /* its top is turned by half a side, which makes facets */
} Prism;

#define TINTED COLOUR_ALPHA(0xffffff, 255)
#define TINTED_DARK COLOUR_ALPHA(0xb4b4b4, 255)
#define BARK COLOUR_ALPHA(0x6b4a32, 0)

static const Prism BOULDER[] = {
    {{0, -0.3F, 0}, {2.2F, 0.9F, 1.8F}, TINTED, .taper = 0.1F, .sides = 5, .twisted = true},
    {{0, 0.6F, 0}, {-1.98F, 0.45F, -1.62F}, TINTED, .taper = 0.55F, .lean = 0.15F, .sides = 5, .twisted = true},
};

static const Prism CRAG[] = {{{0, 0, 0}, {2.2F, 1, 1.9F}, TINTED, .taper = 0.35F, .sides = 5, .twisted = true}};

static const Prism TREE[] = {
    {{0, 0.45F, 0}, {2.0F, 1.5F, 2.0F}, TINTED_DARK, .taper = 0.65F, .sides = 6},
    {{0, 1.4F, 0}, {1.5F, 1.7F, 1.5F}, TINTED, .taper = 1, .sides = 5},
    {{0, 0, 0}, {0.5F, 0.5F, 0.5F}, BARK, .sides = 3},
};

static const Prism FAR_TREE[] = {{{0, 0.3F, 0}, {2.2F, 2.7F, 2.2F}, COLOUR(0xdcdcdc), .taper = 1, .sides = 5}};

static const Prism BROADLEAF[] = {
    {{0, 0.7F, 0}, {1.3F, 0.6F, 1.3F}, TINTED_DARK, .taper = -0.75F, .sides = 6, .twisted = true},
    {{0, 1.3F, 0}, {2.275F, 0.65F, 2.275F}, TINTED, .taper = 0.2F, .sides = 6, .twisted = true, .turned = 1},
    {{0, 1.95F, 0}, {1.82F, 0.45F, 1.82F}, TINTED, .taper = 0.6F, .sides = 6, .twisted = true, .turned = 2},
    {{0, 0, 0}, {0.5F, 0.7F, 0.5F}, BARK, .taper = 0.3F, .sides = 3},
};

static const Prism FAR_BROADLEAF[] = {
    {{0, 0.8F, 0}, {2.2F, 0.9F, 2.2F}, COLOUR(0xdcdcdc), .sides = 5, .twisted = true},
    {{0, 1.7F, 0}, {2.2F, 0.7F, 2.2F}, TINTED, .taper = 1, .turned = 1, .sides = 5},
};

static const Prism TUFT[] = {
    {{0, 0, 0}, {0.7F, 1.8F, 0.7F}, TINTED, .taper = 1, .lean = 0.1F, .sides = 3, .glow = 0.7F},
    {{0.5F, 0, 0.3F}, {0.6F, 1.3F, 0.6F}, TINTED, .taper = 1, .lean = 0.6F, .sides = 3, .glow = 0.7F},
    {{-0.5F, 0, -0.2F}, {0.6F, 1.2F, 0.6F}, TINTED, .taper = 1, .lean = -0.6F, .sides = 3, .glow = 0.7F},
};

static const Prism FLOWERS[] = {
    {{0, 0.25F, 0}, {0.6F, 0.15F, 0.6F}, TINTED, .taper = 1, .sides = 5, .glow = 0.7F},
    {{0.8F, 0.2F, 0.5F}, {0.45F, 0.12F, 0.45F}, TINTED, .taper = 1, .sides = 5, .glow = 0.7F},
    {{-0.4F, 0.15F, 0.9F}, {0.45F, 0.12F, 0.45F}, TINTED, .taper = 1, .sides = 5, .glow = 0.7F},
};

typedef struct Prisms {
    const Prism *prisms;
    int count;
} Prisms;

#define PRISMS(array) \
    { array, COUNT_OF(array) }

static const struct {
    Prisms details[DETAIL_COUNT];
    float height;
} PROPS[PROP_COUNT] = {
    [PROP_BOULDER] = {{PRISMS(BOULDER), PRISMS(CRAG)}, 1.05F},
    [PROP_CRAG] = {{PRISMS(CRAG), PRISMS(CRAG)}, 1},
    [PROP_TREE] = {{PRISMS(TREE), PRISMS(FAR_TREE)}, 3.1F},
    [PROP_BROADLEAF] = {{PRISMS(BROADLEAF), PRISMS(FAR_BROADLEAF)}, 2.4F},
    [PROP_TUFT] = {{PRISMS(TUFT), PRISMS(TUFT)}, 1.8F},
    [PROP_FLOWERS] = {{PRISMS(FLOWERS), PRISMS(FLOWERS)}, 0.4F},
};

/* A corner of the prism's base, or of its top. */
static MeshVertex prism_corner(const Prism *prism, int corner, bool top) {
    float turns = ((float)corner + 0.5F * (float)prism->turned + (top && prism->twisted ? 1 : 0.5F)) /
                  (float)(prism->sides ? prism->sides : 4);
    float reach = (prism->sides ? 0.5F : GLM_SQRT1_2f) * (top ? 1 - prism->taper : 1);
    vec3s at = vector(prism->base[0] + sinf(2 * GLM_PIf * turns) * reach * prism->size[0], prism->base[1],
                      prism->base[2] + cosf(2 * GLM_PIf * turns) * reach * prism->size[2]);
    if (top) at = glms_vec3_add(at, vector(0, prism->size[1], prism->lean));
    return (MeshVertex){.at = at, .glow = snorm8(prism->glow), .paint = prism->paint};
}

/* No prism has a floor, since the camera is always above. */
static void add_prism(Mesh *mesh, const Prism *prism) {
    int sides = prism->sides ? prism->sides : 4;
    bool pointed = prism->taper >= 1;
    MeshVertex roof[MAX_SIDES];
    for (int i = 0; i < sides; i++) {
        roof[i] = prism_corner(prism, i, true);
        MeshVertex left = prism_corner(prism, i, false);
        MeshVertex right = prism_corner(prism, i + 1, false);
        MeshVertex wall[] = {roof[i], left, right, prism_corner(prism, i + 1, true)};
        mesh_add_polygon(mesh, wall, pointed || prism->twisted ? 3 : 4);
        if (prism->twisted) mesh_add_polygon(mesh, (MeshVertex[]){wall[0], wall[2], wall[3]}, 3);
    }
    if (!pointed) mesh_add_polygon(mesh, roof, sides);
}

static void add_props(GpuProps *props, Mesh *mesh) {
    for (Prop prop = 0; prop < PROP_COUNT; prop++)
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            Prisms list = PROPS[prop].details[detail];
            int32_t first = mesh->index_count;
            for (int i = 0; i < list.count; i++) add_prism(mesh, &list.prisms[i]);
            props->ranges[prop][detail] = (Range){first, mesh->index_count - first};
        }
}

GpuProps gpu_props_create(Gpu *gpu) {
    SCOPED Arena scratch = {0};
    GpuProps props = {0};
    Mesh mesh = {0};
    add_props(&props, &mesh);
    mesh_allocate(&mesh, &scratch);
    add_props(&props, &mesh);
    props.mesh = gpu_mesh_upload(gpu, &mesh);
    return props;
}

void gpu_props_draw(const GpuProps *props, const Pass *pass, Prop prop, Detail detail, GpuSlice instances) {
    gpu_mesh_draw_instances(props->mesh, pass, &PROP_PIPELINE, props->ranges[prop][detail], instances);
}

float prop_height(Prop prop) {
    return PROPS[prop].height;
}
