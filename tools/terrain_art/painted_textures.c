#include "painted_textures.h"

#include "base/bytes.h"
#include "os/file.h"

#include <stb/stb_image_write.h>

enum { SIDE = 384, JPEG_QUALITY = 82 };

static void put_encoded(void *writer, void *bytes, int size) {
    bytes_put(writer, bytes, (size_t)size);
}

bool painted_textures_write(const char *folder, const PaintedTexture *textures, int count, Diag *diag) {
    SCOPED Arena arena = {0};
    uint8_t *texels = ARENA_ARRAY(&arena, uint8_t, 3 * SIDE * SIDE);
    for (int index = 0; index < count; index++) {
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                vec3s colour = textures[index].paint((vec2s){{(float)x / SIDE, (float)y / SIDE}});
                for (int i = 0; i < 3; i++)
                    texels[3 * (y * SIDE + x) + i] = (uint8_t)(255 * glm_clamp_zo(colour.raw[i]));
            }
        ByteWriter jpeg = {.arena = &arena};
        stbi_write_jpg_to_func(put_encoded, &jpeg, SIDE, SIDE, 3, texels, JPEG_QUALITY);
        if (!file_replace(arena_format(&arena, "%s/%s", folder, textures[index].path), jpeg.bytes, jpeg.size, diag))
            return false;
    }
    return true;
}
