/* Baked models and sounds as edits, and the list of files in a pack file. The first byte picks one. */
#include "asset/baked_model.h"
#include "asset/baked_texture.h"
#include "asset/sound.h"
#include "asset/voxels.h"
#include "client/packs/pack_file.h"
#include "fuzz/edits.h"
#include "fuzz/pack_file_sink.h"
#include "save/compression.h"

#include <string.h>

enum { MODEL, SOUND, PACK_FILE, BAKED_TEXTURE, KINDS, FEW_VOXELS = 12 };

static Rgba texels[4] = {{{255, 0, 0, 255}}, {{0, 255, 0, 255}}, {{0, 0, 255, 255}}, {{9, 9, 9, 255}}};
static const Texture TEXTURE = {1, .image = {texels, 2, 2}, .team = {texels, 2, 2}};

/* A pyramid with a texture, a clip and a cut. */
static Bytes bake_model(Arena *arena) {
    static const vec3s CORNERS[] = {{{0, 1, 0}}, {{-1, 0, -1}}, {{0, 0, 1}}, {{1, 0, -1}}, {{0, 1, 0}}, {{-1, 0, -1}}};
    Model *model = model_make_still(arena, 4);
    for (int i = 0; i < 4; i++) model_add_triangle(model, CORNERS + i, (vec3s){{1, 0.5F, 0}}, i == 1);
    model->patches[++model->patch_count].texture = &TEXTURE;
    for (int i = 0; i < 6; i++) model->vertices[i].patch = 1;
    model->clips[CLIP_WALK] = (Clip){1, {0, 1}, "Walk", NULL};
    Voxels cut = voxels_make(arena, model, FEW_VOXELS / 2);
    model->cuts = &cut;
    model->cut_count = 1;
    return model_bake(arena, model);
}

static bool take_model(Arena *arena, Bytes edits, Diag *diag) {
    static Arena keep;
    static Bytes baked;
    if (!baked.at) baked = bake_model(&keep);
    TextureStore store = {.home = arena};
    texture_store_add(&store, &TEXTURE);
    BakedTextures textures = {&store, &(GameFolder){.own = PACK_FILE_FOLDER}};
    const Model *model = model_unbake(arena, edits_apply(arena, baked, edits), "model", textures, diag);
    if (!model) return false;
    REQUIRE(voxels_make(arena, model, FEW_VOXELS).count <= FEW_VOXELS);
    for (const Clip *clip = model->clips; clip < model->clips + model_clip_count(model); clip++)
        for (int32_t i = 0; i < model->index_count; i++)
            (void)model_skinning(model, &model->vertices[model->indices[i]],
                                 clip->frames.first + clip->frames.count - 1);
    return true;
}

static bool take_texture(Arena *arena, Bytes edits, Diag *diag) {
    Bytes baked = edits_apply(arena, texture_bake(arena, &TEXTURE), edits);
    const Texture *texture = texture_unbake(&(TextureStore){.home = arena}, 1, baked, "texture", diag);
    if (texture) (void)texture_sample(texture, (Wrap[]){WRAP_CLAMP, WRAP_CLAMP}, glms_vec2_one(), &(bool){0});
    return texture != NULL;
}

static bool take_sound(Arena *arena, Bytes edits, Diag *diag) {
    static const float SAMPLES[] = {0, 0.5F, 1, -1, 0.25F};
    Sound sound = {SAMPLES, COUNT_OF(SAMPLES), 8000};
    if (!sound_unbake(arena, edits_apply(arena, sound_bake(arena, &sound), edits), "sound", &sound, diag)) return false;
    REQUIRE(sound.count > 0 && sound.rate > 0);
    for (int32_t i = 0; i < sound.count; i++) REQUIRE(fabsf(sound.samples[i]) <= 1);
    return true;
}

static bool take_pack_file(Arena *arena, Bytes files, Diag *diag) {
    ByteWriter blob = {.arena = arena};
    size_t whole = archive_begin_file(&blob, &PACK_FILE_FORMAT);
    size_t section = archive_begin_section(&blob, "files");
    compress_put(&blob, files);
    archive_end(&blob, section);
    archive_end(&blob, whole);
    return pack_file_unpack(bytes_of_writer(&blob), &PACK_FILE_FORMAT, PACK_FILE_FOLDER, diag);
}

static bool take(Arena *arena, Bytes input) {
    int kind = input_byte(&input) % KINDS;
    Diag diag = {0};
    return fuzz_verdict((kind == MODEL           ? take_model
                         : kind == SOUND         ? take_sound
                         : kind == BAKED_TEXTURE ? take_texture
                                                 : take_pack_file)(arena, input, &diag),
                        &diag);
}

static void sow(Arena *arena, SeedSink sink) {
    static const char FILES[] = "myriad.game\0\2\0\0\0hi"
                                "models/a..b/./c.glb\0\0\0\0\0";
    seed_sow_kind(arena, sink, MODEL, (Bytes){0});
    seed_sow_kind(arena, sink, BAKED_TEXTURE, (Bytes){0});
    seed_sow_kind(arena, sink, SOUND, (Bytes){0});
    seed_sow_kind(arena, sink, PACK_FILE, (Bytes){(const uint8_t *)FILES, sizeof FILES - 1});
}

const FuzzTarget FUZZ_ASSETS = {"assets", take, .sow = sow, .record_size = EDIT_SIZE};
