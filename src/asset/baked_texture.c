#include "asset/baked_texture.h"

#include <inttypes.h>

static const Format FORMAT = {"MYRIAD_TEXTURE", "baked texture", 1};

enum { MAX_BYTES = 16 << 20 };

const char *texture_baked_path(Arena *arena, uint64_t id) {
    return arena_format(arena, "models/textures/%016" PRIx64 ".baked", id);
}

static void put_picture(ByteWriter *writer, const char *name, Bytes picture) {
    archive_put(writer, name, COLUMN_OF(picture.at, picture.size));
}

Bytes texture_bake(Arena *arena, const Texture *texture) {
    if (texture->baked.size) return texture->baked;
    SCOPED Arena scratch = {0};
    ByteWriter writer = {.arena = arena};
    size_t mark = archive_begin_file(&writer, &FORMAT);
    if (texture->file.size && texture->file.size < MAX_BYTES / 2) {
        put_picture(&writer, "picture", texture->file);
        archive_put(&writer, "cutoff", COLUMN_OF(&texture->cutoff, 1));
    } else {
        put_picture(&writer, "picture",
                    (texture->was_jpeg ? image_encode_jpeg : image_encode)(&scratch, &texture->image));
    }
    if (texture->team.texels) put_picture(&writer, "team", image_encode(&scratch, &texture->team));
    archive_end(&writer, mark);
    return (Bytes){writer.bytes, writer.size};
}

/* Only the two decoders that baking needs ever see a stranger's bytes. */
static bool take_picture(Arena *arena, Bytes file, Image *image) {
    return (image_is_png(file) || image_is_jpeg(file)) && !image_measure(file.at, file.size, image) &&
           image->width <= TEXTURE_KEPT_SIDE && image->height <= TEXTURE_KEPT_SIDE &&
           !image_decode(arena, file.at, file.size, image);
}

static bool take_texture(Arena *arena, Bytes entries, Texture *texture) {
    Bytes team = archive_section(entries, "team");
    if (!archive_get(entries, "cutoff", COLUMN_OF(&texture->cutoff, 1)) ||
        !take_picture(arena, archive_section(entries, "picture"), &texture->image))
        return false;
    if (archive_count(entries, "cutoff") > 0) image_mask(&texture->image, texture->cutoff);
    return !team.size || (take_picture(arena, team, &texture->team) && texture->team.width == texture->image.width &&
                          texture->team.height == texture->image.height);
}

const Texture *texture_unbake(TextureStore *store, uint64_t id, Bytes bytes, const char *name, Diag *diag) {
    SCOPED Arena scratch = {0};
    Texture texture = {id, .baked = bytes};
    Bytes entries;
    if (!archive_open_named(bytes, &FORMAT, name, &entries, diag)) return NULL;
    if (store->texel_count > BAKED_TEXTURES_MAX_MEGATEXELS << 20)
        diag_error(diag, (Where){.file = name}, "a game's baked textures may have at most %d megapixels together",
                   BAKED_TEXTURES_MAX_MEGATEXELS);
    else if (take_texture(&scratch, entries, &texture))
        return texture_store_add(store, &texture);
    else
        diag_error(diag, (Where){.file = name}, "the baked texture is damaged, or larger than %d pixels a side",
                   TEXTURE_KEPT_SIDE);
    return NULL;
}

const Texture *texture_load_baked(TextureStore *store, const GameFolder *game, uint64_t id, Diag *diag) {
    const Texture *known = texture_store_find(store, id);
    if (known) return known;
    SCOPED Arena scratch = {0};
    GameFile file;
    FileContents contents;
    if (!game_folder_find(&scratch, game, texture_baked_path(&scratch, id), NOWHERE, &file, diag) ||
        !file_read(&scratch, file.path, MAX_BYTES, &contents, diag))
        return NULL;
    return texture_unbake(store, id, (Bytes){(const uint8_t *)contents.bytes, contents.size}, file.path, diag);
}
