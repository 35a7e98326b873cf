#include "asset/import/importer.h"

#include <assimp/GltfMaterial.h>
#include <string.h>

typedef struct aiMaterial SourceMaterial;

typedef struct TextureUses {
    TextureUse items[MODEL_MAX_TEXTURES];
    int32_t count;
    bool overflowed;
} TextureUses;

static uint16_t patch_for(TextureUses *uses, const TextureUse *use) {
    for (int32_t i = 0; i < uses->count; i++) {
        const TextureUse *known = &uses->items[i];
        if (strcmp(known->name.data, use->name.data) == 0 && known->cutoff == use->cutoff &&
            memcmp(known->wraps, use->wraps, sizeof use->wraps) == 0 && known->is_chosen == use->is_chosen)
            return (uint16_t)(1 + i);
    }
    uses->overflowed |= uses->count == MODEL_MAX_TEXTURES;
    if (uses->overflowed) return 0;
    uses->items[uses->count++] = *use;
    return (uint16_t)uses->count;
}

/* What blends is masked instead, since instances are not sorted. Only glTF says what alpha is for. */
static float cutoff_of(const SourceMaterial *source, float opacity) {
    struct aiString mode = {0};
    float cutoff = MODEL_MASK_CUTOFF;
    aiGetMaterialString(source, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    if (name_is(&mode, "opaque")) return 0;
    if (!name_is(&mode, "mask")) return cutoff;
    aiGetMaterialFloatArray(source, AI_MATKEY_GLTF_ALPHACUTOFF, &cutoff, NULL);
    return cutoff / glm_max(opacity, 1.0F / UINT8_MAX);
}

/* Assimp counts v upward, and restates glTF's KHR_texture_transform for that. This undoes both. */
static mat3s place_matrix(const SourceMaterial *source) {
    enum { SHIFT_U, SHIFT_V, SCALE_U, SCALE_V, TURN, COUNT };
    float given[COUNT] = {[SCALE_U] = 1, [SCALE_V] = 1};
    aiGetMaterialFloatArray(source, AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), given, &(unsigned){COUNT});
    float sine = sinf(-given[TURN]);
    float cosine = cosf(given[TURN]);
    float across = given[SHIFT_U] - given[SCALE_U] * (1 + sine - cosine) / 2;
    float down = 1 - given[SHIFT_V] + given[SCALE_V] * (sine + cosine - 3) / 2;
    mat3s transform = {{{cosine * given[SCALE_U], -sine * given[SCALE_U], 0},
                        {sine * given[SCALE_V], cosine * given[SCALE_V], 0},
                        {across, down, 1}}};
    return glms_mat3_mul(transform, (mat3s){{{1, 0, 0}, {0, -1, 0}, {0, 1, 1}}});
}

static Wrap wrap_of(enum aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Mirror) return WRAP_MIRROR;
    return mode == aiTextureMapMode_Wrap ? WRAP_REPEAT : WRAP_CLAMP;
}

static ImportedMaterial read_material(TextureUses *uses, const SourceMaterial *source, PlacedNames chosen) {
    struct aiColor4D base = {1, 1, 1, 1};
    struct aiColor4D emitted = {0};
    struct aiString name = {0};
    int two_sided = 0;
    aiGetMaterialColor(source, AI_MATKEY_COLOR_DIFFUSE, &base);
    aiGetMaterialString(source, AI_MATKEY_NAME, &name);
    aiGetMaterialIntegerArray(source, AI_MATKEY_TWOSIDED, &two_sided, NULL);
    /* A texture of emission is not drawn, and its factor alone would light up all of the surface. */
    if (!aiGetMaterialTextureCount(source, aiTextureType_EMISSIVE))
        aiGetMaterialColor(source, AI_MATKEY_COLOR_EMISSIVE, &emitted);
    ImportedMaterial material = {{{base.r, base.g, base.b}},
                                 fmaxf(emitted.r, fmaxf(emitted.g, emitted.b)),
                                 name_is(&name, "team") && !chosen.count,
                                 name_matches_any(name.data, chosen),
                                 two_sided != 0,
                                 .to_place = place_matrix(source)};

    TextureUse use = {.cutoff = cutoff_of(source, base.a), .is_chosen = material.is_chosen};
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(source, aiTextureType_DIFFUSE, 0, &use.name, NULL, &material.channel, NULL, NULL, modes,
                             NULL) != aiReturn_SUCCESS)
        return material;
    for (int axis = 0; axis < 2; axis++) use.wraps[axis] = wrap_of(modes[axis]);
    material.patch = patch_for(uses, &use);
    return material;
}

const ImportedMaterial *materials_read(const NodeTree *tree, ModelFiles *files, const TeamPaint *team,
                                       TextureStore *store, Model *model) {
    const struct aiScene *scene = tree->scene;
    TextureUses *uses = ARENA_NEW(files->scratch, TextureUses);
    ImportedMaterial *materials = ARENA_ARRAY(files->scratch, ImportedMaterial, scene->mNumMaterials);
    bool *is_read = ARENA_ARRAY(files->scratch, bool, scene->mNumMaterials);
    /* By way of the meshes, so that a material that none shows costs no texture. */
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++)
        for (unsigned i = 0; i < node->source->mNumMeshes; i++) {
            const struct aiMesh *mesh = node_tree_mesh(tree, node, i);
            if (!mesh || is_read[mesh->mMaterialIndex]) continue;
            unsigned index = mesh->mMaterialIndex;
            materials[index] = read_material(uses, scene->mMaterials[index], team->options->team);
            is_read[index] = true;
        }
    if (uses->overflowed)
        diag_error(files->diag, (Where){.file = files->path}, "the model has more than %d textures",
                   MODEL_MAX_TEXTURES);
    model->patch_count = uses->count;
    textures_read(scene, files, uses->items, team, store, model);
    return materials;
}
