#include "asset/baked_model.h"

#include "asset/atlas.h"
#include "asset/baked_texture.h"
#include "asset/voxels.h"
#include "os/file.h"

#include <assert.h>
#include <string.h>

static const Format FORMAT = {"MYRIAD_MODEL", "baked model", 2};

enum { MAX_INDICES = 3 * MODEL_MAX_TRIANGLES, LONGEST_TEXT = 1024 };
/* Far past any real model, and small enough that products of two stay finite. */
#define LARGEST_NUMBER 1e9F
#define SHORTEST_CLIP_SECONDS 0.01F

typedef enum LaneType { LANE_REAL, LANE_WORD, LANE_HALF, LANE_BYTE, LANE_FLAG } LaneType;
static const size_t LANE_WIDTHS[] = {
    [LANE_REAL] = 4, [LANE_WORD] = 4, [LANE_HALF] = 2, [LANE_BYTE] = 1, [LANE_FLAG] = 1};
static_assert(sizeof(bool) == 1 && sizeof(Wrap) == 4, "flags are stored as bytes, and wraps as words");

/* A member of a record, each of whose lanes is stored as a column of its own. */
typedef struct BakedField {
    const char *name;
    size_t offset, size;
    LaneType lane;
} BakedField;

/* A patch names a baked texture by its id. In version 1 it is a box on an atlas that the model holds. */
typedef struct BakedPatch {
    uint64_t texture;
    int32_t x, y, width, height;
    Wrap wraps[2];
} BakedPatch;

#define FIELD(Type, member, lane) \
    { #member, offsetof(Type, member), sizeof((Type *)0)->member, LANE_##lane }

static const BakedField MODEL_FIELDS[] = {
    FIELD(Model, vertex_count, WORD), FIELD(Model, index_count, WORD),     FIELD(Model, sections, WORD),

    FIELD(Model, skinned, FLAG),      FIELD(Model, two_sided, FLAG),       FIELD(Model, height, REAL),
    FIELD(Model, muzzle, REAL),       FIELD(Model, pivot, REAL),           FIELD(Model, frame_count, WORD),
    FIELD(Model, joint_count, WORD),  FIELD(Model, animation_count, WORD), {0}};
static const BakedField VERTEX_FIELDS[] = {FIELD(ModelVertex, at, REAL),
                                           FIELD(ModelVertex, normal, REAL),
                                           FIELD(ModelVertex, bound_at, REAL),
                                           FIELD(ModelVertex, bound_normal, REAL),
                                           FIELD(ModelVertex, colour, REAL),
                                           FIELD(ModelVertex, glow, REAL),
                                           FIELD(ModelVertex, place, REAL),
                                           FIELD(ModelVertex, joints, BYTE),
                                           FIELD(ModelVertex, weights, BYTE),
                                           FIELD(ModelVertex, patch, HALF),
                                           FIELD(ModelVertex, team, FLAG),
                                           FIELD(ModelVertex, two_sided, FLAG),
                                           {0}};
static const BakedField PATCH_FIELDS[] = {FIELD(BakedPatch, texture, WORD), FIELD(BakedPatch, wraps, WORD), {0}};
static const BakedField OLD_PATCH_FIELDS[] = {FIELD(BakedPatch, x, WORD),     FIELD(BakedPatch, y, WORD),
                                              FIELD(BakedPatch, width, WORD), FIELD(BakedPatch, height, WORD),
                                              FIELD(BakedPatch, wraps, WORD), {0}};
static const BakedField OLD_ATLAS_FIELDS[] = {FIELD(Image, width, WORD), FIELD(Image, height, WORD), {0}};
static const BakedField OLD_TEXEL_FIELDS[] = {FIELD(Rgba, channels, BYTE), {0}};
static const BakedField CLIP_FIELDS[] = {FIELD(Clip, seconds, REAL), FIELD(Clip, frames, WORD), {0}};
static const BakedField POSE_FIELDS[] = {FIELD(JointPose, rows, REAL), {0}};
static const BakedField INDEX_FIELDS[] = {{"vertex", 0, sizeof(uint32_t), LANE_WORD}, {0}};
static const BakedField CUT_FIELDS[] = {
    FIELD(Voxels, count, WORD), FIELD(Voxels, size, REAL), FIELD(Voxels, most, WORD), {0}};
static const BakedField VOXEL_FIELDS[] = {
    FIELD(Voxel, at, REAL), FIELD(Voxel, colour, BYTE), FIELD(Voxel, team, FLAG), {0}};

typedef struct BakedTable {
    const char *name;
    const BakedField *fields;
    const void *records;
    size_t record_size;
    int32_t count;
} BakedTable;

#define TABLE(name, fields, records, count) ((BakedTable){(name), (fields), (records), sizeof *(records), (count)})

/* The first table tells how long the others are. */
enum { TABLE_COUNT = 4 };

static BakedTable table_of(const Model *model, int index) {
    switch (index) {
    case 0: return TABLE("model", MODEL_FIELDS, model, 1);
    case 1: return TABLE("vertex", VERTEX_FIELDS, model->vertices, model->vertex_count);
    case 2: return TABLE("index", INDEX_FIELDS, model->indices, model->index_count);
    default: return TABLE("pose", POSE_FIELDS, model->poses, model->frame_count * model->joint_count);
    }
}

static ArchiveName column_name(const char *table, const char *field, size_t lane) {
    return archive_name("%s.%s.%zu", table, field, lane);
}

static ArchiveColumn column_of(const BakedTable *table, const BakedField *field, size_t lane) {
    size_t width = LANE_WIDTHS[field->lane];
    return (ArchiveColumn){(uint8_t *)table->records + field->offset + lane * width, width, (size_t)table->count,
                           table->record_size, 1};
}

static void put_table(ByteWriter *writer, BakedTable table) {
    for (const BakedField *field = table.fields; table.count && field->name; field++)
        for (size_t lane = 0; lane < field->size / LANE_WIDTHS[field->lane]; lane++)
            archive_put(writer, column_name(table.name, field->name, lane).text, column_of(&table, field, lane));
}

/* The voxels of all a model's voxel sets go in one table. */
static void put_cuts(ByteWriter *writer, const Model *model) {
    SCOPED Arena scratch = {0};
    ByteWriter row = {.arena = &scratch};
    for (int32_t i = 0; i < model->cut_count; i++)
        if (model->cuts[i].count) bytes_put(&row, model->cuts[i].list, (size_t)model->cuts[i].count * sizeof(Voxel));
    put_table(writer, TABLE("cut", CUT_FIELDS, model->cuts, model->cut_count));
    put_table(writer,
              (BakedTable){"voxel", VOXEL_FIELDS, row.bytes, sizeof(Voxel), (int32_t)(row.size / sizeof(Voxel))});
}

static void put_text(ByteWriter *writer, ArchiveName name, const char *text) {
    if (text) archive_put(writer, name.text, COLUMN_OF(text, strlen(text)));
}

static void put_patches(ByteWriter *writer, const Model *model) {
    BakedPatch patches[MODEL_MAX_TEXTURES];
    for (int32_t i = 0; i < model->patch_count; i++) {
        const ModelPatch *patch = &model->patches[1 + i];
        patches[i] = (BakedPatch){patch->texture->id, .wraps = {patch->wraps[0], patch->wraps[1]}};
    }
    put_table(writer, TABLE("patch", PATCH_FIELDS, patches, model->patch_count));
}

Bytes model_bake(Arena *arena, const Model *model) {
    ByteWriter writer = {.arena = arena};
    size_t mark = archive_begin_file(&writer, &FORMAT);
    for (int index = 0; index < TABLE_COUNT; index++) put_table(&writer, table_of(model, index));
    put_table(&writer, TABLE("clip", CLIP_FIELDS, model->clips, model_clip_count(model)));
    for (int32_t i = 0; i < model_clip_count(model); i++) {
        put_text(&writer, column_name("clip", "name", (size_t)i), model->clips[i].name);
        put_text(&writer, column_name("clip", "event", (size_t)i), model->clips[i].event);
    }
    put_patches(&writer, model);
    put_cuts(&writer, model);
    archive_end(&writer, mark);
    return (Bytes){writer.bytes, writer.size};
}

static bool lane_is_valid(ArchiveColumn column, LaneType lane) {
    for (size_t i = 0; i < column.count; i++) {
        const uint8_t *at = (const uint8_t *)column.first + i * column.stride;
        float number = 0;
        if (lane == LANE_REAL) memcpy(&number, at, sizeof number);
        if (!(fabsf(number) < LARGEST_NUMBER) || (lane == LANE_FLAG && *at > 1)) return false;
    }
    return true;
}

static bool take_table(Bytes entries, BakedTable table) {
    for (const BakedField *field = table.fields; table.count && field->name; field++)
        for (size_t lane = 0; lane < field->size / LANE_WIDTHS[field->lane]; lane++) {
            ArchiveName name = column_name(table.name, field->name, lane);
            ArchiveColumn column = column_of(&table, field, lane);
            if (archive_count(entries, name.text) < 0 || !archive_get(entries, name.text, column) ||
                !lane_is_valid(column, field->lane))
                return false;
        }
    return true;
}

static bool is_between(int64_t value, int64_t least, int64_t most) {
    return value >= least && value <= most;
}

static bool range_fits(Range range, int32_t least_count, int32_t length) {
    return range.first >= 0 && range.count >= least_count && (int64_t)range.first + range.count <= length;
}

static bool counts_are_within_limits(const Model *model) {
    return is_between(model->vertex_count, 1, MAX_INDICES) && is_between(model->index_count, 3, MAX_INDICES) &&
           is_between(model->joint_count, 1, MODEL_MAX_JOINTS) &&
           is_between((int64_t)model->frame_count * model->joint_count, 1, MODEL_MAX_POSES);
}

static bool sections_are_valid(const Model *model) {
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        for (Section section = 0; section < SECTION_COUNT; section++) {
            Range range = model->sections[detail][section];
            if (!range_fits(range, 0, model->index_count) || range.first % 3 || range.count % 3) return false;
        }
    return range_fits(model_figure_indices(model), 3, model->index_count);
}

static bool mesh_is_valid(const Model *model) {
    for (int32_t i = 0; i < model->index_count; i++)
        if (model->indices[i] >= (uint32_t)model->vertex_count) return false;
    for (const ModelVertex *vertex = model->vertices; vertex < model->vertices + model->vertex_count; vertex++) {
        if (vertex->patch > model->patch_count) return false;
        for (int i = 0; i < VERTEX_JOINTS; i++)
            if (vertex->joints[i] >= model->joint_count) return false;
    }
    return model->height > 0 && sections_are_valid(model);
}

static bool take_old_atlas(Arena *arena, Bytes entries, Image *atlas) {
    if (!take_table(entries, TABLE("model.atlas.image", OLD_ATLAS_FIELDS, atlas, 1)) ||
        !is_between(atlas->width, 1, ATLAS_MAX_SIDE) || !is_between(atlas->height, 1, ATLAS_MAX_SIDE) ||
        archive_count(entries, column_name("texel", "channels", 0).text) != atlas->width * atlas->height)
        return false;
    atlas->texels = ARENA_ARRAY(arena, Rgba, atlas->width * atlas->height);
    return take_table(entries, TABLE("texel", OLD_TEXEL_FIELDS, atlas->texels, atlas->width * atlas->height));
}

static const Texture *cut_old_texture(TextureStore *store, const Image *atlas, const BakedPatch *patch) {
    if (!range_fits((Range){patch->x, patch->width}, 1, atlas->width) ||
        !range_fits((Range){patch->y, patch->height}, 1, atlas->height) ||
        int_max(patch->width, patch->height) > TEXTURE_KEPT_SIDE ||
        store->texel_count > BAKED_TEXTURES_MAX_MEGATEXELS << 20)
        return NULL;
    SCOPED Arena scratch = {0};
    size_t row_size = (size_t)patch->width * sizeof(Rgba);
    Image image = {ARENA_RAW_ARRAY(&scratch, Rgba, patch->width * patch->height), patch->width, patch->height};
    for (int32_t row = 0; row < image.height; row++)
        memcpy(&image.texels[row * image.width], &atlas->texels[(patch->y + row) * atlas->width + patch->x], row_size);
    uint64_t id = texture_hash(row_size, image.texels, row_size * (size_t)image.height);
    const Texture *known = texture_store_find(store, id);
    return known ? known : texture_store_add(store, &(Texture){id, .image = image});
}

static bool take_patches(Bytes entries, bool is_old, BakedTextures textures, Model *model, Diag *diag) {
    SCOPED Arena scratch = {0};
    BakedPatch patches[MODEL_MAX_TEXTURES];
    Image atlas = {0};
    int64_t count = archive_count(entries, column_name("patch", "wraps", 0).text);
    if (count < 1) return true;
    if (count > MODEL_MAX_TEXTURES ||
        !take_table(entries, TABLE("patch", is_old ? OLD_PATCH_FIELDS : PATCH_FIELDS, patches, (int32_t)count)) ||
        (is_old && !take_old_atlas(&scratch, entries, &atlas)))
        return false;
    for (const BakedPatch *patch = patches; patch < patches + count; patch++) {
        if ((uint32_t)patch->wraps[0] >= WRAP_COUNT || (uint32_t)patch->wraps[1] >= WRAP_COUNT) return false;
        const Texture *texture = is_old ? cut_old_texture(textures.store, &atlas, patch)
                                        : texture_load_baked(textures.store, textures.game, patch->texture, diag);
        if (!texture) return false;
        model->patches[++model->patch_count] = (ModelPatch){texture, {patch->wraps[0], patch->wraps[1]}};
    }
    return atlas_can_hold(model);
}

/* A missing text is NULL. */
static bool take_text(Arena *arena, Bytes entries, ArchiveName name, const char **text) {
    Bytes stored = archive_section(entries, name.text);
    if (stored.size > LONGEST_TEXT) return false;
    if (stored.at) *text = memcpy(ARENA_ARRAY(arena, char, stored.size + 1), stored.at, stored.size);
    return true;
}

/* A file may have fewer kinds of clip than there are now. */
static bool take_clips(Arena *arena, Bytes entries, Model *model) {
    int64_t count = archive_count(entries, column_name("clip", "seconds", 0).text);
    if (!is_between(count, 1, MODEL_MAX_CLIPS) ||
        !take_table(entries, TABLE("clip", CLIP_FIELDS, model->clips, (int32_t)count)))
        return false;
    model->named_clip_count = count > CLIP_COUNT ? (int32_t)count - CLIP_COUNT : 0;
    for (int32_t i = 0; i < model_clip_count(model); i++) {
        Clip *clip = &model->clips[i];
        if (i >= count) clip->frames = model->clips[CLIP_IDLE].frames;
        if (!take_text(arena, entries, column_name("clip", "name", (size_t)i), &clip->name) ||
            !take_text(arena, entries, column_name("clip", "event", (size_t)i), &clip->event) ||
            !clip->event != (i < CLIP_COUNT) || !range_fits(clip->frames, 1, model->frame_count) ||
            (clip->seconds != 0 && clip->seconds < SHORTEST_CLIP_SECONDS))
            return false;
    }
    return true;
}

static bool take_cuts(Arena *arena, Bytes entries, Model *model) {
    int64_t count = archive_count(entries, column_name("cut", "count", 0).text);
    if (count < 1) return true;
    if (count > MODEL_MAX_CUTS) return false;
    Voxels *cuts = ARENA_ARRAY(arena, Voxels, count);
    model->cuts = cuts;
    model->cut_count = (int32_t)count;
    if (!take_table(entries, TABLE("cut", CUT_FIELDS, cuts, model->cut_count))) return false;
    int32_t total = 0;
    for (const Voxels *cut = cuts; cut < cuts + count; total += cut++->count)
        if (cut->most > VOXELS_OF_A_BUILDING || !is_between(cut->count, 0, cut->most) || cut->size <= 0) return false;
    Voxel *voxels = ARENA_ARRAY(arena, Voxel, total + 1);
    for (int32_t i = 0, first = 0; i < count; first += cuts[i++].count) cuts[i].list = voxels + first;
    return take_table(entries, TABLE("voxel", VOXEL_FIELDS, voxels, total));
}

/* Checked before allocating, so that a small file cannot ask for the memory of a large model. */
static bool counts_fit_columns(Bytes entries, const Model *model) {
    for (int index = 1; index < TABLE_COUNT; index++) {
        BakedTable table = table_of(model, index);
        if (table.count && archive_count(entries, column_name(table.name, table.fields->name, 0).text) != table.count)
            return false;
    }
    return true;
}

static bool take_model(Arena *arena, Bytes entries, Model *model) {
    if (!take_table(entries, table_of(model, 0)) || !counts_are_within_limits(model) ||
        !counts_fit_columns(entries, model))
        return false;
    model->vertices = ARENA_ARRAY(arena, ModelVertex, model->vertex_count);
    model->indices = ARENA_ARRAY(arena, uint32_t, model->index_count);
    model->poses = ARENA_ARRAY(arena, JointPose, model->frame_count * model->joint_count);
    for (int index = 1; index < TABLE_COUNT; index++)
        if (!take_table(entries, table_of(model, index))) return false;
    return take_clips(arena, entries, model) && take_cuts(arena, entries, model);
}

const Model *model_unbake(Arena *arena, Bytes bytes, const char *name, BakedTextures textures, Diag *diag) {
    Bytes entries;
    if (!archive_open_named(bytes, &FORMAT, name, &entries, diag)) return NULL;
    Model *model = ARENA_NEW(arena, Model);
    int errors = diag->count;
    if (take_model(arena, entries, model) &&
        take_patches(entries, archive_version(bytes) == 1, textures, model, diag) && mesh_is_valid(model))
        return model;
    if (diag->count == errors)
        diag_error(diag, (Where){.file = name}, "the baked model is damaged, or past the limits of a model");
    return NULL;
}

bool model_file_is_baked(const char *path) {
    return file_has_format(path, &FORMAT);
}
