/* Writes the alphabet as a TrueType font for titles. The engine's own font supplies every other character. */
#include "base/bytes.h"
#include "base/fixed.h"
#include "lettering.h"

enum { UNITS = 80 /* to one of the alphabet's */, EM = 1024, ASCENT = 900, DESCENT = -260, GLYPH_COUNT = 1 + 2 * 26 };
enum { CMAP, GLYF, HEAD, HHEA, HMTX, LOCA, MAXP, TABLE_COUNT };
static const char TAGS[TABLE_COUNT][5] = {"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp"};

/* Each as 16 bits, big-endian. */
static void put_words(ByteWriter *table, const int *words, size_t count) {
    for (size_t i = 0; i < count; i++) bytes_put(table, (uint8_t[]){(uint8_t)(words[i] >> 8), (uint8_t)words[i]}, 2);
}
#define PUT(table, ...) put_words(table, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

static void put_long(ByteWriter *table, size_t value) {
    PUT(table, (int)(value >> 16 & 0xffff), (int)(value & 0xffff));
}

static int coordinate(const Path *outline, int point, int axis) {
    return point < 0 ? 0 : (int)lroundf(UNITS * outline->points[point].raw[axis]);
}

static void put_glyph(ByteWriter *tables, char letter) {
    Path outline = {0};
    int width = (int)lroundf(UNITS * letter_trace(letter, 0, &outline));
    int low[2] = {EM, EM};
    int high[2] = {-EM, -EM};
    int contours = 0;
    for (int i = 0; i < outline.count; i++) {
        contours += outline.ends_piece[i];
        for (int axis = 0; axis < 2; axis++) {
            low[axis] = int_min(low[axis], coordinate(&outline, i, axis));
            high[axis] = int_max(high[axis], coordinate(&outline, i, axis));
        }
    }
    ByteWriter *glyphs = &tables[GLYF];
    PUT(&tables[HMTX], width, low[0]);
    PUT(glyphs, contours, low[0], low[1], high[0], high[1]);
    for (int i = 0; i < outline.count; i++)
        if (outline.ends_piece[i]) PUT(glyphs, i);
    PUT(glyphs, 0);                                                              /* no instructions */
    for (int i = 0; i < outline.count; i++) bytes_put(glyphs, &(uint8_t){1}, 1); /* on the curve */
    for (int axis = 0; axis < 2; axis++)
        for (int i = 0; i < outline.count; i++)
            PUT(glyphs, coordinate(&outline, i, axis) - coordinate(&outline, i - 1, axis));
    if (glyphs->size % 2) bytes_put(glyphs, "", 1);
    put_long(&tables[LOCA], glyphs->size);
}

static size_t checksum(const ByteWriter *table) {
    uint32_t sum = 0;
    for (size_t i = 0; i < table->size; i++) sum += (uint32_t)table->bytes[i] << (24 - 8 * (i % 4));
    return sum;
}

void write_font(Job *job) {
    ByteWriter tables[TABLE_COUNT];
    for (int i = 0; i < TABLE_COUNT; i++) tables[i] = (ByteWriter){.arena = &job->arena};
    /* Glyph 0 is empty. */
    PUT(&tables[HMTX], EM / 2, 0);
    PUT(&tables[LOCA], 0, 0, 0, 0);
    for (int i = 0; i < 2 * 26; i++) put_glyph(tables, (char)(i < 26 ? 'A' + i : 'a' + i - 26));
    /* One Unicode table of format 12, with two runs of letters. */
    PUT(&tables[CMAP], 0, 1, 3, 10, 0, 12, 12, 0, 0, 40, 0, 0, 0, 2, 0, 'A', 0, 'Z', 0, 1, 0, 'a', 0, 'z', 0, 27);
    PUT(&tables[HEAD], 1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, EM, 0, 0, 0, 0, 0, 0, 0, 0, -UNITS, DESCENT, EM, ASCENT, 0,
        8, 2, 1, 0);
    PUT(&tables[HHEA], 1, 0, ASCENT, DESCENT, 0, EM, 0, 0, EM, 1, 0, 0, 0, 0, 0, 0, 0, GLYPH_COUNT);
    PUT(&tables[MAXP], 1, 0, GLYPH_COUNT, 128, 32, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0);

    ByteWriter file = {.arena = &job->arena};
    PUT(&file, 1, 0, TABLE_COUNT, 64, 2, 16 * TABLE_COUNT - 64);
    size_t offset = 12 + 16 * TABLE_COUNT;
    for (int i = 0; i < TABLE_COUNT; i++) {
        bytes_put(&file, TAGS[i], 4);
        put_long(&file, checksum(&tables[i]));
        put_long(&file, offset);
        put_long(&file, tables[i].size);
        if (tables[i].size % 4) PUT(&tables[i], 0);
        offset += tables[i].size;
    }
    for (int i = 0; i < TABLE_COUNT; i++) bytes_put(&file, tables[i].bytes, tables[i].size);
    job_write(job, "fonts/broad-pen.ttf", file.bytes, file.size);
}
