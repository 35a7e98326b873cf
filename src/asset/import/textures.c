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
    /* One that fails late must not outgrow the room that was planned for it. */
    bool planned = source->halvings >= 0;
    Image image = {ARENA_RAW_ARRAY(files->scratch, Rgba, SIDE * SIDE),
                   planned ? int_min(SIDE, source->image.width) : SIDE,
                   planned ? int_min(SIDE, source->image.height) : SIDE};
    for (int i = 0; i < image.width * image.height; i++) {
        uint8_t level = (i % image.width / SQUARE + i / image.width / SQUARE) % 2 ? UINT8_MAX / 2 : UINT8_MAX;
        image.texels[i] = (Rgba){{level, 0, level, UINT8_MAX}};
    }
    *source = (TextureSource){source->use, .image = image};
}

static void plan_halving(TextureSource *source) {
    source->halvings++;
    source->image.width = (source->image.width + 1) / 2;
    source->image.height = (source->image.height + 1) / 2;
}

/* Halves each to the kept size, and then the largest until all fit on one atlas. Raw texels are halved at once. */
static void plan_sizes(const TextureReader *reader, TextureSource *sources, int32_t count) {
    for (;;) {
        Atlas atlas = {.count = count};
        TextureSource *largest = sources;
        for (int32_t i = 0; i < count; i++) {
            Image size = sources[i].image;
            int32_t layers = team_paint_may_touch(reader->team, sources[i].use->is_chosen) ? 2 : 1;
            atlas.boxes[i] = (AtlasBox){.width = size.width, .height = size.height * layers};
            if (int_max(size.width, size.height) > int_max(largest->image.width, largest->image.height))
                largest = &sources[i];
        }
        if (int_max(largest->image.width, largest->image.height) <= TEXTURE_KEPT_SIDE && atlas_shelve(&atlas)) return;
        if (largest->image.texels)
            image_halve(&largest->image);
        else
            plan_halving(largest);
    }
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
    TextureSource sources[MODEL_MAX_TEXTURES];
    for (int32_t i = 0; i < model->patch_count; i++) {
        sources[i] = (TextureSource){&uses[i], .halvings = -1};
        const char *refusal = measure(&reader, &sources[i]);
        if (refusal) refuse(&reader, &sources[i], refusal);
        if (sources[i].image.texels) image_mask(&sources[i].image, uses[i].cutoff);
        sources[i].halvings = 0;
    }
    if (model->patch_count) plan_sizes(&reader, sources, model->patch_count);
    for (int32_t i = 0; i < model->patch_count; i++) {
        ModelPatch *patch = &model->patches[1 + i];
        while (!patch->texture) patch->texture = make_texture(&reader, &sources[i], store);
        memcpy(patch->wraps, uses[i].wraps, sizeof patch->wraps);
    }
}
