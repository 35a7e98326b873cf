#include "drawing/picture.h"

#include <stb/stb_image.h>
#include <string.h>

const Picture *read_picture(Arena *arena) {
    int width;
    int height;
    uint8_t *bytes = stbi_load("a.png", &width, &height, NULL, 3);
    assert_true(bytes && width == WIDTH && height == HEIGHT);
    Picture *picture = memcpy(ARENA_NEW(arena, Picture), bytes, sizeof(Picture));
    stbi_image_free(bytes);
    return picture;
}

const Picture *shoot(Arena *arena, const char *level, const char *flags) {
    if (level) scratch_write("a.level", level);
    const char *command = arena_format(arena, "myriad shot a.level -o a.png --validate --size 240x160 %s", flags);
    assert_string_equal(shell_run(arena, 0, command).err, "");
    return read_picture(arena);
}

bool is_grass(Pixel pixel) {
    return pixel.g > 130 && pixel.g > pixel.r + 8 && pixel.g > pixel.b + 50;
}

bool is_blue(Pixel pixel) {
    return pixel.b > 120 && pixel.b > pixel.r + 60;
}

bool is_orange(Pixel pixel) {
    return pixel.r > 110 && pixel.r > pixel.g + 70;
}

bool is_stone(Pixel pixel) {
    return pixel.r > 70 && pixel.r >= pixel.g && pixel.g >= pixel.b && pixel.r < pixel.b + 90;
}

int count_in(const Picture *picture, int x0, int x1, bool (*matches)(Pixel)) {
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = x0; x < x1; x++) count += matches(picture->pixels[y][x]);
    return count;
}

int count_changed(const Picture *a, const Picture *b) {
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) count += memcmp(&a->pixels[y][x], &b->pixels[y][x], sizeof(Pixel)) != 0;
    return count;
}

const char *repeated(Arena *arena, const char *heading, const char *row, int count) {
    const char *text = heading;
    while (count--) text = arena_format(arena, "%s%s\n", text, row);
    return text;
}
