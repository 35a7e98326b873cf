#include "asset/atlas.h"
#include "asset/import/importer.h"

#include <stdlib.h>
#include <string.h>

/* A texture as it is known before it is decoded. */
typedef struct TextureSource {
    const TextureUse *use;
    Bytes file;
    Image image; /* its size; with texels only if it has no file */
    int32_t halvings;
} TextureSource;

typedef struct TextureReader {
    const struct aiScene *scene;
    ModelFiles *files;
    const TeamPaint *team;
    int64_t texel_count; /* as the files have them */
} TextureReader;

/* glTF gives an embedded texture's number, and FBX the name that its file once had. */
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name) {
    unsigned long number = name[0] == '*' ? strtoul(name + 1, NULL, 10) : scene->mNumTextures;
    for (unsigned i = 0; i < scene->mNumTextures; i++)
        if (i == number || strcmp(scene->mTextures[i]->mFilename.data, name) == 0) return scene->mTextures[i];
    return NULL;
}

static const char *check_size(TextureReader *reader, Image size) {
    Arena *scratch = reader->files->scratch;
    if (size.width > TEXTURE_MAX_SIDE || size.height > TEXTURE_MAX_SIDE)
        return arena_format(scratch, "it is %d by %d, and a side may be at most %d", size.width, size.height,
                            TEXTURE_MAX_SIDE);
    reader->texel_count += size.width * size.height;
    if (reader->texel_count > MODEL_MAX_MEGATEXELS << 20)
        return arena_format(scratch, "a model's textures may have at most %d megapixels together",
                            MODEL_MAX_MEGATEXELS);
    return NULL;
}

static const char *copy_raw(TextureReader *reader, const struct aiTexture *raw, Image *image) {
    *image = (Image){NULL, (int32_t)raw->mWidth, (int32_t)raw->mHeight};
    const char *refusal = check_size(reader, *image);
    if (refusal) return refusal;
    image->texels = ARENA_RAW_ARRAY(reader->files->scratch, Rgba, image->width * image->height);
    for (int32_t i = 0; i < image->width * image->height; i++)
        image->texels[i] = (Rgba){{raw->pcData[i].r, raw->pcData[i].g, raw->pcData[i].b, raw->pcData[i].a}};
    return NULL;
}

/* Returns NULL, or why it cannot. */
static const char *measure(TextureReader *reader, TextureSource *source) {
    const char *name = source->use->name.data;
    const struct aiTexture *embedded = find_embedded(reader->scene, name);
    if (!embedded && !name[0]) return "the model gives no file for it; export the model as glTF";
    if (embedded && embedded->mHeight) return copy_raw(reader, embedded, &source->image);
    FileContents contents = {0};
    if (embedded) contents = (FileContents){(char *)embedded->pcData, embedded->mWidth};
    const char *refusal = embedded ? NULL : model_files_read(reader->files, name, &contents);
    source->file = (Bytes){(const uint8_t *)contents.bytes, contents.size};
    if (!refusal) refusal = image_measure(contents.bytes, contents.size, &source->image);
    return refusal ? refusal : check_size(reader, source->image);
}

/* Reports a bad texture, and puts a chequer in its place. */
static void refuse(const TextureReader *reader, TextureSource *source, const char *refusal) {
    enum { SIDE = 64, SQUARE = 8 };
    ModelFiles *files = reader->files;
    const char *name = source->use->name.data;
    diag_error(files->diag, (Where){.file = files->path}, "cannot use the %stexture %s: %s",
               name[0] == '*' ? "embedded " : "", name[0] ? name + (name[0] == '*') : "of a material", refusal);
    Image image = {ARENA_RAW_ARRAY(files->scratch, Rgba, SIDE * SIDE), SIDE, SIDE};
    for (int i = 0; i < SIDE * SIDE; i++) {
        uint8_t level = (i / SQUARE + i / SIDE / SQUARE) % 2 ? UINT8_MAX / 2 : UINT8_MAX;
        image.texels[i] = (Rgba){{level, 0, level, UINT8_MAX}};
    }
    *source = (TextureSource){source->use, .image = image};
}

static int32_t longer_side(const TextureSource *source) {
    return int_max(source->image.width, source->image.height);
}

/* Texels that are there already are halved at once, and a file's when it is decoded. */
static void halve(TextureSource *source) {
    Image *image = &source->image;
    source->halvings++;
    if (image->texels)
        image_halve(image);
    else
        *image = (Image){NULL, (image->width + 1) / 2, (image->height + 1) / 2};
}

static void halve_largest(TextureSource *sources, int32_t count) {
    TextureSource *largest = sources;
    for (int32_t i = 1; i < count; i++)
        if (longer_side(&sources[i]) > longer_side(largest)) largest = &sources[i];
    halve(largest);
}

static bool would_fit_an_atlas(const TextureReader *reader, const TextureSource *sources, int32_t count) {
    Atlas atlas = {.count = count};
    for (int32_t i = 0; i < count; i++) {
        int32_t layers = team_paint_may_touch(reader->team, sources[i].use->is_chosen) ? 2 : 1;
        atlas.boxes[i] = (AtlasBox){.width = sources[i].image.width, .height = sources[i].image.height * layers};
    }
    return atlas_shelve(&atlas);
}

static uint64_t id_of(const TextureReader *reader, const TextureSource *source) {
    const Image *image = &source->image;
    const TextureUse *use = source->use;
    const int32_t size[] = {image->width, image->height};
    uint64_t hash = texture_hash(team_paint_hash(reader->team, use->is_chosen), size, sizeof size);
    if (image->texels) return texture_hash(hash, image->texels, (size_t)(size[0] * size[1]) * sizeof(Rgba));
    return texture_hash(texture_hash(hash, &use->cutoff, sizeof use->cutoff), source->file.at, source->file.size);
}

/* Returns NULL, or why it cannot. */
static const char *decode(Arena *arena, const TextureSource *source, Texture *texture) {
    Bytes file = source->file;
    const char *refusal = image_decode(arena, file.at, file.size, &texture->image);
    if (refusal) return refusal;
    image_mask(&texture->image, source->use->cutoff);
    for (int32_t i = 0; i < source->halvings; i++) image_halve(&texture->image);
    texture->was_jpeg = image_is_jpeg(file) && source->use->cutoff <= 1;
    texture->cutoff = source->use->cutoff;
    if (!source->halvings && (image_is_jpeg(file) || image_is_png(file))) texture->file = file;
    return NULL;
}

/* NULL if it cannot be decoded. It is then a chequer, which can. */
static const Texture *make_texture(const TextureReader *reader, TextureSource *source, TextureStore *store) {
    SCOPED Arena full_size = {0};
    Texture texture = {id_of(reader, source), .image = source->image};
    const Texture *known = texture_store_find(store, texture.id);
    if (known) return known;
    const char *refusal = source->image.texels ? NULL : decode(&full_size, source, &texture);
    if (refusal) {
        refuse(reader, source, refusal);
        return NULL;
    }
    texture.team = team_paint_layer(&full_size, reader->team, source->use->is_chosen, &texture.image);
    return texture_store_add(store, &texture);
}

void textures_read(const struct aiScene *scene, ModelFiles *files, const TextureUse *uses, const TeamPaint *team,
                   TextureStore *store, Model *model) {
    TextureReader reader = {scene, files, team, 0};
    TextureSource sources[MODEL_MAX_TEXTURES] = {0};
    for (int32_t i = 0; i < model->patch_count; i++) {
        TextureSource *source = &sources[i];
        *source = (TextureSource){.use = &uses[i]};
        const char *refusal = measure(&reader, source);
        if (refusal) refuse(&reader, source, refusal);
        if (source->image.texels) image_mask(&source->image, uses[i].cutoff);
        while (longer_side(source) > TEXTURE_KEPT_SIDE) halve(source);
        memcpy(model->patches[1 + i].wraps, uses[i].wraps, sizeof uses[i].wraps);
    }
    /* The sizes tell before any decoding whether the textures should fit, but a chequer has a size of its own. */
    for (;; halve_largest(sources, model->patch_count)) {
        if (!would_fit_an_atlas(&reader, sources, model->patch_count)) continue;
        for (int32_t i = 0; i < model->patch_count; i++) {
            const Texture *texture = make_texture(&reader, &sources[i], store);
            model->patches[1 + i].texture = texture ? texture : make_texture(&reader, &sources[i], store);
        }
        if (atlas_can_hold(model)) return;
    }
}
