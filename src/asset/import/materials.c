#include "asset/import/importer.h"

#include <assimp/GltfMaterial.h>
#include <stdlib.h>
#include <string.h>

typedef struct aiMaterial SourceMaterial;

/* Materials that agree in all of this share a patch. */
typedef struct TextureUse {
    struct aiString name;
    float cutoff;
    Wrap wraps[2];
} TextureUse;

typedef struct Textures {
    const struct aiScene *scene;
    ModelFiles *files;
    Atlas *atlas;
    TextureUse uses[ATLAS_MAX_TEXTURES];
    Image images[ATLAS_MAX_TEXTURES];
    int64_t texels_decoded;
    bool overflowed;
} Textures;

/* glTF gives an embedded texture's number, and FBX the name that its file once had. */
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name) {
    unsigned long number = name[0] == '*' ? strtoul(name + 1, NULL, 10) : scene->mNumTextures;
    for (unsigned i = 0; i < scene->mNumTextures; i++)
        if (i == number || strcmp(scene->mTextures[i]->mFilename.data, name) == 0) return scene->mTextures[i];
    return NULL;
}

static const char *check_size(Textures *textures, Image size) {
    Arena *scratch = textures->files->scratch;
    if (size.width > TEXTURE_MAX_SIDE || size.height > TEXTURE_MAX_SIDE)
        return arena_format(scratch, "it is %d by %d, and a side may be at most %d", size.width, size.height,
                            TEXTURE_MAX_SIDE);
    textures->texels_decoded += size.width * size.height;
    if (textures->texels_decoded > MODEL_MAX_MEGATEXELS << 20)
        return arena_format(scratch, "a model's textures may have at most %d megapixels together",
                            MODEL_MAX_MEGATEXELS);
    return NULL;
}

static const char *copy_raw(Textures *textures, Arena *arena, const struct aiTexture *raw, Image *image) {
    *image = (Image){NULL, (int32_t)raw->mWidth, (int32_t)raw->mHeight};
    const char *refusal = check_size(textures, *image);
    if (refusal) return refusal;
    image->texels = ARENA_RAW_ARRAY(arena, Rgba, image->width * image->height);
    for (int32_t i = 0; i < image->width * image->height; i++)
        image->texels[i] = (Rgba){{raw->pcData[i].r, raw->pcData[i].g, raw->pcData[i].b, raw->pcData[i].a}};
    return NULL;
}

/* Returns NULL, or why it cannot. */
static const char *decode(Textures *textures, Arena *arena, const char *name, Image *image) {
    const struct aiTexture *embedded = find_embedded(textures->scene, name);
    if (!embedded && !name[0]) return "the model gives no file for it; export the model as glTF";
    if (embedded && embedded->mHeight) return copy_raw(textures, arena, embedded, image);
    FileContents contents = {0};
    if (embedded) contents = (FileContents){(char *)embedded->pcData, embedded->mWidth};
    const char *refusal = embedded ? NULL : model_files_read(textures->files, name, &contents);
    if (!refusal) refusal = image_measure(contents.bytes, contents.size, image);
    if (!refusal) refusal = check_size(textures, *image);
    return refusal ? refusal : image_decode(arena, contents.bytes, contents.size, image);
}

static Image chequer(Arena *arena) {
    enum { SIDE = 64, SQUARE = 8 };
    Image image = {ARENA_RAW_ARRAY(arena, Rgba, SIDE * SIDE), SIDE, SIDE};
    for (int i = 0; i < SIDE * SIDE; i++) {
        uint8_t level = (i / SQUARE + i / SIDE / SQUARE) % 2 ? UINT8_MAX / 2 : UINT8_MAX;
        image.texels[i] = (Rgba){{level, 0, level, UINT8_MAX}};
    }
    return image;
}

static Image load_texture(Textures *textures, const TextureUse *use) {
    ModelFiles *files = textures->files;
    const char *name = use->name.data;
    SCOPED Arena full_size = {0};
    Image image;
    const char *refusal = decode(textures, &full_size, name, &image);
    if (refusal) {
        diag_error(files->diag, (Where){.file = files->path}, "cannot use the %stexture %s: %s",
                   name[0] == '*' ? "embedded " : "", name[0] ? name + (name[0] == '*') : "of a material", refusal);
        image = chequer(&full_size);
    }
    image_mask(&image, use->cutoff);
    while (image.width > TEXTURE_KEPT_SIDE || image.height > TEXTURE_KEPT_SIDE) image_halve(&image);
    size_t size = (size_t)(image.width * image.height) * sizeof(Rgba);
    image.texels = memcpy(arena_alloc_raw(files->scratch, size, 1), image.texels, size);
    return image;
}

static uint16_t patch_for(Textures *textures, const TextureUse *use) {
    Atlas *atlas = textures->atlas;
    for (int32_t i = 0; i < atlas->texture_count; i++) {
        const TextureUse *known = &textures->uses[i];
        if (strcmp(known->name.data, use->name.data) == 0 && known->cutoff == use->cutoff &&
            memcmp(known->wraps, use->wraps, sizeof use->wraps) == 0)
            return (uint16_t)(1 + i);
    }
    textures->overflowed |= atlas->texture_count == ATLAS_MAX_TEXTURES;
    if (textures->overflowed) return 0;
    textures->uses[atlas->texture_count] = *use;
    textures->images[atlas->texture_count++] = load_texture(textures, use);
    memcpy(atlas->patches[atlas->texture_count].wraps, use->wraps, sizeof use->wraps);
    return (uint16_t)atlas->texture_count;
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

static ImportedMaterial read_material(Textures *textures, const SourceMaterial *source) {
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
                                 name_is(&name, "team"),
                                 two_sided != 0,
                                 .to_place = place_matrix(source)};

    TextureUse use = {.cutoff = cutoff_of(source, base.a)};
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(source, aiTextureType_DIFFUSE, 0, &use.name, NULL, &material.channel, NULL, NULL, modes,
                             NULL) != aiReturn_SUCCESS)
        return material;
    for (int axis = 0; axis < 2; axis++) use.wraps[axis] = wrap_of(modes[axis]);
    material.patch = patch_for(textures, &use);
    return material;
}

const ImportedMaterial *materials_read(const struct aiScene *scene, ModelFiles *files, Arena *arena, Atlas *atlas) {
    Textures *textures = ARENA_NEW(files->scratch, Textures);
    *textures = (Textures){scene, files, .atlas = atlas};
    ImportedMaterial *materials = ARENA_ARRAY(files->scratch, ImportedMaterial, scene->mNumMaterials);
    /* By way of the meshes, so that a material that none uses costs no texture. */
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        unsigned index = scene->mMeshes[i]->mMaterialIndex;
        materials[index] = read_material(textures, scene->mMaterials[index]);
    }
    if (textures->overflowed)
        diag_error(files->diag, (Where){.file = files->path}, "the model has more than %d textures",
                   ATLAS_MAX_TEXTURES);
    atlas_pack(atlas, arena, textures->images);
    return materials;
}
