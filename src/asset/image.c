#include "asset/image.h"

#include "base/fixed.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <string.h>

const char *image_measure(const void *bytes, size_t size, Image *image) {
    *image = (Image){0};
    if (!stbi_info_from_memory(bytes, (int)size, &image->width, &image->height, &(int){0}))
        return "it is no PNG, JPEG, TGA, BMP or GIF file that can be read";
    return image->width > 0 && image->height > 0 ? NULL : "it has no pixels";
}

const char *image_decode(Arena *arena, const void *bytes, size_t size, Image *image) {
    stbi_uc *decoded = stbi_load_from_memory(bytes, (int)size, &image->width, &image->height, &(int){0}, sizeof(Rgba));
    if (!decoded) return "it is damaged or cut short";
    size_t count = (size_t)image->width * (size_t)image->height;
    image->texels = memcpy(ARENA_RAW_ARRAY(arena, Rgba, count), decoded, count * sizeof(Rgba));
    stbi_image_free(decoded);
    return NULL;
}

bool image_read(Arena *arena, const char *path, int32_t max_side, const char *noun, Image *image, Diag *diag) {
    SCOPED Arena scratch = {0};
    FileContents file;
    Image picture;
    *image = (Image){0};
    if (!file_read(&scratch, path, IMAGE_MAX_MEGABYTES << 20, &file, diag)) return false;
    const char *wrong = image_measure(file.bytes, file.size, &picture);
    if (!wrong && int_max(picture.width, picture.height) > max_side)
        wrong = arena_format(&scratch, "it is %dx%d, and may be at most %d pixels a side", picture.width,
                             picture.height, max_side);
    if (!wrong) wrong = image_decode(arena, file.bytes, file.size, &picture);
    if (wrong) return diag_error(diag, (Where){.file = path}, "cannot use this as %s: %s", noun, wrong);
    *image = picture;
    return true;
}

bool image_load(Arena *arena, const GameFolder *game, const char *path, Where asked, int32_t max_side, Image *image,
                Diag *diag) {
    SCOPED Arena scratch = {0};
    GameFile file;
    *image = (Image){0};
    if (!game_folder_find(&scratch, game, path, asked, &file, diag)) return false;
    if (game->from_server && !image_file_suits_guests(file.path))
        return diag_error(diag, (Where){.file = file.inner}, "the picture that came with the match is no PNG or JPEG");
    return image_read(arena, file.path, max_side, "a picture", image, diag);
}

bool image_file_suits_guests(const char *path) {
    uint8_t start[8];
    size_t size = sizeof start;
    return file_read_part(path, 0, start, &size, &(Diag){0}) &&
           (image_is_png((Bytes){start, size}) || image_is_jpeg((Bytes){start, size}));
}

static void put_encoded(void *writer, void *bytes, int size) {
    bytes_put(writer, bytes, (size_t)size);
}

Bytes image_encode(Arena *arena, const Image *image) {
    ByteWriter png = {.arena = arena};
    if (!stbi_write_png_to_func(put_encoded, &png, image->width, image->height, sizeof(Rgba), image->texels, 0))
        arena_out_of_memory();
    return (Bytes){png.bytes, png.size};
}

Bytes image_encode_jpeg(Arena *arena, const Image *image) {
    enum { QUALITY = 90 };
    ByteWriter jpeg = {.arena = arena};
    if (!stbi_write_jpg_to_func(put_encoded, &jpeg, image->width, image->height, sizeof(Rgba), image->texels, QUALITY))
        arena_out_of_memory();
    return (Bytes){jpeg.bytes, jpeg.size};
}

static bool starts_with(Bytes file, const char *signature) {
    return file.size >= strlen(signature) && memcmp(file.at, signature, strlen(signature)) == 0;
}

bool image_is_png(Bytes file) {
    return starts_with(file, "\x89PNG\r\n\x1a\n");
}

bool image_is_jpeg(Bytes file) {
    return starts_with(file, "\xff\xd8\xff");
}

const char *image_decode_grey(Arena *arena, const void *bytes, size_t size, GreyImage *image) {
    Image header;
    if (image_measure(bytes, size, &header)) return "it is damaged or cut short";
    if (int_max(header.width, header.height) > GREY_IMAGE_MAX_SIDE)
        return arena_format(arena, "it is %dx%d, and may be at most %d pixels a side", header.width, header.height,
                            GREY_IMAGE_MAX_SIDE);
    stbi_us *decoded = stbi_load_16_from_memory(bytes, (int)size, &image->width, &image->height, &(int){0}, 1);
    if (!decoded) return "it is damaged or cut short";
    size_t count = (size_t)image->width * (size_t)image->height;
    image->samples = memcpy(ARENA_RAW_ARRAY(arena, uint16_t, count), decoded, count * sizeof *decoded);
    stbi_image_free(decoded);
    return NULL;
}

void image_mask(const Image *image, float cutoff) {
    for (Rgba *texel = image->texels; texel < image->texels + image->width * image->height; texel++) {
        if ((float)texel->channels[3] < cutoff * UINT8_MAX)
            *texel = (Rgba){0};
        else
            texel->channels[3] = UINT8_MAX;
    }
}

void image_halve(Image *image) {
    Image half = {image->texels, (image->width + 1) / 2, (image->height + 1) / 2};
    for (int32_t y = 0; y < half.height; y++) {
        const Rgba *upper = &image->texels[2 * y * image->width];
        const Rgba *lower = &image->texels[int_min(2 * y + 1, image->height - 1) * image->width];
        for (int32_t x = 0; x < half.width; x++) {
            int32_t right = int_min(2 * x + 1, image->width - 1);
            for (int i = 0; i < 4; i++) {
                int sum = upper[2 * x].channels[i] + upper[right].channels[i] + lower[2 * x].channels[i] +
                          lower[right].channels[i];
                half.texels[y * half.width + x].channels[i] = (uint8_t)((sum + 2) / 4);
            }
        }
    }
    *image = half;
}

/* The mean of the texels under a square, all in units of 1/`scale` texel. Clear texels lend no colour. */
static Rgba mean_under(const Image *image, int32_t left, int32_t top, int32_t size, int32_t scale) {
    int64_t sums[4] = {0};
    for (int32_t y = int_max(top, 0) / scale; y < image->height && y * scale < top + size; y++)
        for (int32_t x = int_max(left, 0) / scale; x < image->width && x * scale < left + size; x++) {
            const uint8_t *channels = image->texels[y * image->width + x].channels;
            int64_t across = int_min(left + size, (x + 1) * scale) - int_max(left, x * scale);
            int64_t weight = across * (int_min(top + size, (y + 1) * scale) - int_max(top, y * scale)) * channels[3];
            for (int i = 0; i < 3; i++) sums[i] += weight * channels[i];
            sums[3] += weight;
        }
    Rgba mean = {{0, 0, 0, (uint8_t)(sums[3] / size / size)}};
    for (int i = 0; i < 3 && sums[3]; i++) mean.channels[i] = (uint8_t)(sums[i] / sums[3]);
    return mean;
}

Image image_fit(Arena *arena, const Image *image, int32_t side) {
    Image square = {ARENA_RAW_ARRAY(arena, Rgba, side * side), side, side};
    int32_t size = int_max(image->width, image->height);
    int32_t left = (image->width - size) * side / 2;
    int32_t top = (image->height - size) * side / 2;
    for (int32_t y = 0; y < side; y++)
        for (int32_t x = 0; x < side; x++)
            square.texels[y * side + x] = mean_under(image, left + x * size, top + y * size, size, side);
    return square;
}
