#include "cli/shell.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

#ifdef MYRIAD_GRAPHICS
static uint8_t *put(uint8_t *at, uint32_t number, int bytes) {
    while (bytes--) *at++ = (uint8_t)(number >> 8 * bytes);
    return at;
}

static uint8_t *put_chunk(uint8_t *at, const char *kind, const uint8_t *data, const uint8_t *end) {
    size_t size = (size_t)(end - data);
    uint8_t *checked = put(at, (uint32_t)size, 4);
    for (int index = 0; index < 4; index++) checked[index] = (uint8_t)kind[index];
    memcpy(checked + 4, data, size);
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 0; bit < (size + 4) * 8; bit++)
        crc = crc >> 1 ^ ((crc ^ (uint32_t)checked[bit / 8] >> bit % 8) & 1 ? 0xedb88320 : 0);
    return put(checked + 4 + size, ~crc, 4);
}

/* A grey slope, 60 by 20, that rises eastward by 1 from `base`. stb writes no 16-bit files. */
static void write_slope(const char *path, int bytes, uint32_t base, uint32_t stated_width) {
    enum { WIDTH = 60, DEPTH = 20, ROOM = 4096, ADLER = 65521 };
    uint8_t data[ROOM];
    uint8_t png[ROOM] = "\x89PNG\r\n\x1a\n";
    uint8_t *end = put(put(put(put(data, stated_width, 4), DEPTH, 4), (uint32_t)bytes * 8, 1), 0, 4);
    uint8_t *next = put_chunk(png + 8, "IHDR", data, end);

    uint32_t size = DEPTH * (1 + WIDTH * (uint32_t)bytes);
    uint32_t swapped = (size & 0xff) << 8 | size >> 8;
    uint8_t *rows = end = put(put(put(data, 0x780101, 3), swapped, 2), ~swapped, 2);
    for (uint32_t index = 0; index < WIDTH * DEPTH; index++)
        end = put(put(end, 0, index % WIDTH == 0), base + index % WIDTH, bytes);
    uint32_t low = 1;
    uint32_t high = 0;
    for (; rows < end; rows++) high = (high + (low = (low + *rows) % ADLER)) % ADLER;
    next = put_chunk(put_chunk(next, "IDAT", data, put(end, high << 16 | low, 4)), "IEND", data, data);
    assert_true(file_replace(path, png, (size_t)(next - png), &(Diag){0}));
}

/* All of the 16-bit slope lies within one step of 8 bits. */
static void eight_and_sixteen_bits_give_the_same_level(void **state) {
    write_slope("8.png", 1, 100, 60);
    write_slope("16.PNG", 2, 0x8000, 60);
    shell_run(*state, 0, "myriad import 8.png -o 8.level --levels 3 && myriad import 16.PNG -o 16.level --levels 3");
    assert_string_equal(scratch_read(*state, "8.level"), scratch_read(*state, "16.level"));
    assert_contains(scratch_read(*state, "16.level"), "size 60 20\n");
    assert_contains(scratch_read(*state, "16.level"), "111222");
}

static void a_tank_climbs_from_the_bottom_to_the_top(void **state) {
    write_slope("a.png", 1, 0, 60);
    shell_run(*state, 0,
              "myriad import a.png -o a.level && printf 'spawn 1 tank 2 2\\norder 0 1 move 57.5 17' >>a.level");
    shell_run(*state, 0, "myriad run a.level --seconds 90 --trace t.csv");
    assert_contains(shell_run(*state, 0, "tail -n 1 t.csv").out, ",tank,57.");
}

static void a_bad_picture_says_why_and_keeps_the_old_level(void **state) {
    scratch_write("a.level", "old");
    scratch_write("words.png", "words");
    write_slope("a.png", 1, 0, 60);
    write_slope("vast.png", 1, 0, 100000);
    shell_refuses(*state, 1, "myriad import words.png -o a.level", "words.png: error: this is no PNG");
    shell_refuses(*state, 1, "head -c 300 a.png >b.png; myriad import b.png -o a.level", "damaged or cut short");
    shell_refuses(*state, 1, "myriad import vast.png -o a.level", "at most 8200 pixels");
    shell_refuses(*state, 1, "myriad import a.png -o a.level --size 50x50 --starts 2", "too small for 2 starts");
    assert_string_equal(scratch_read(*state, "a.level"), "old");
}

static void the_computer_crosses_real_mountains_and_wins(void **state) {
    const char *data = getenv("MYRIAD_TEST_DATA");
    if (!data) skip();
    shell_run(
        *state, 0,
        "for png in \"$MYRIAD_TEST_DATA\"/heightmaps/*.png; do"
        "  myriad import \"$png\" -o a.level --starts 2 --water 5 && myriad check a.level &&"
        "  myriad run a.level --players ai:hard,none --seconds 400 --threads 1 --json | grep '\"winner\": 1' || exit 1;"
        "done");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(eight_and_sixteen_bits_give_the_same_level),
        SCRATCH_TEST(a_tank_climbs_from_the_bottom_to_the_top),
        SCRATCH_TEST(a_bad_picture_says_why_and_keeps_the_old_level),
        SCRATCH_TEST(the_computer_crosses_real_mountains_and_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
#else
static void a_build_without_graphics_says_that_it_reads_no_picture(void **state) {
    scratch_write("a.png", "\x89PNG\r\n");
    shell_refuses(*state, 1, "myriad import a.png -o a.level", "no reader of images");
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(a_build_without_graphics_says_that_it_reads_no_picture)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
#endif
