/* Text in other scripts and from other fonts. DejaVu Sans stands for a game's font and for a system's. */
#include "base/random.h"
#include "os/file.h"
#include "support/scratch.h"
#include "support/texts.h"
#include "ui/draw_list.h"
#include "ui/utf8.h"

#include <string.h>

#define SANS "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

enum { ALEF = 0x5d0, SIZE = 20 };

static FileContents read_sans(Arena *arena) {
    FileContents file;
    if (!file_read(arena, SANS, 1 << 24, &file, &(Diag){0})) skip();
    return file;
}

static Typeface *open_contents(FileContents file, const char **problem) {
    return typeface_open((Bytes){(const uint8_t *)file.bytes, file.size}, problem);
}

static Font *font_with_sans(Arena *arena, FontRole role) {
    Typeface *sans = open_contents(read_sans(arena), &(const char *){0});
    Font *font = font_create(NULL);
    font_add(font, role, sans);
    return font;
}

static void a_games_font_comes_first_and_a_titles_is_for_titles_alone(void **state) {
    Font *font = font_with_sans(*state, FONT_TITLE);
    const Font *title = font_for(font, FONT_TITLE);
    assert_true(font_has(title, ALEF) && !font_has(font, ALEF));
    assert_true(font_measure(title, SIZE, "memory") > 1.03F * font_measure(font, SIZE, "memory"));
    assert_in_range(font_glyph(title, 'H')->box.height - font_glyph(font, 'H')->box.height + 1, 0, 2);
    font_reset(font, "");
    assert_false(font_has(title, ALEF));
    font_destroy(font);
}

static int searches;

static const char *find_sans(Arena *arena, uint32_t character, const char *language, int attempt, int *index_in_file) {
    (void)arena, (void)character, (void)language;
    *index_in_file = 0;
    searches += !attempt;
    return (const char *[]){MYRIAD_SOURCE_DIR "/no such font", MYRIAD_SOURCE_DIR "/README.md", SANS, NULL}[attempt];
}

static void the_system_is_asked_once_for_each_character_that_is_missing(void **state) {
    read_sans(*state);
    Font *font = font_create(&(SystemFonts){.find = find_sans});
    font_measure(font, SIZE, "Plain, plain, Привет");
    assert_int_equal(searches, 0);
    font_measure(font, SIZE, "א中א中");
    assert_int_equal(searches, 2);
    assert_true(font_has(font, ALEF) && !font_has(font, 0x4e2d));
    font_destroy(font);
}

/* A square ring, an em wide, that stands on the baseline. */
static float paint_ring(const char *text, const char *language, float em, uint8_t *pixels, int width, int height, int x,
                        int y) {
    (void)text, (void)language, (void)height;
    for (int row = 0; pixels && row < 60; row++)
        for (int column = 0; column < 60; column++)
            pixels[(y - 1 - row) * width + x + column] = row / 20 == 1 && column / 20 == 1 ? 0 : UINT8_MAX;
    return em;
}

static void what_a_browser_paints_becomes_a_distance_field(void **state) {
    (void)state;
    Font *font = font_create(&(SystemFonts){.paint = paint_ring});
    const Glyph *glyph = font_glyph(font, 0x4e2d);
    FieldBox box = glyph->box;
    assert_true(box.left == -FIELD_SPREAD && box.width == 30 + 2 * FIELD_SPREAD && box.top == -30 - FIELD_SPREAD);
    const uint8_t *middle_row = &font_atlas(font)->pixels[glyph->y + box.height / 2][glyph->x + FIELD_SPREAD];
    for (int x = -FIELD_SPREAD; x < 30 + FIELD_SPREAD; x++)
        assert_int_equal(middle_row[x] > FIELD_ON_OUTLINE, x >= 0 && x < 30 && x / 10 != 1);
    assert_float_equal(font_measure(font, FONT_BAKED_SIZE, "中文"), 2 * TYPEFACE_EM, 0.01F);
    font_destroy(font);
}

static void a_full_atlas_is_emptied_for_the_next_frame(void **state) {
    (void)state;
    Font *font = font_create(&(SystemFonts){.paint = paint_ring});
    uint32_t character = 0x4e00;
    while (font_glyph(font, character)) character++;
    assert_in_range(character - 0x4e00, 2000, 3000);
    font_begin_frame(font);
    assert_non_null(font_glyph(font, character));
    assert_int_equal(glyph_atlas_height(font_atlas(font)), GLYPH_ATLAS_STEP);
    font_destroy(font);
}

static void arabic_letters_join(void **state) {
    Font *font = font_with_sans(*state, FONT_BODY);
    static const char WORD[] = "ببب";
    ShapedPiece shaped = font_shape(font, font_next_piece(font, WORD, WORD + strlen(WORD)));
    const ShapedGlyph *glyphs = shaped.glyphs;
    assert_int_equal(shaped.count, 3);
    assert_true(glyphs[0].id != glyphs[1].id && glyphs[1].id != glyphs[2].id && glyphs[0].id != glyphs[2].id);
    assert_int_equal(glyphs[0].cluster, 4);
    assert_float_equal(text_caret_x(font, SIZE, WORD, 0), font_measure(font, SIZE, WORD), 0.01F);
    assert_float_equal(text_caret_x(font, SIZE, WORD, strlen(WORD)), 0, 0.01F);
    font_destroy(font);
}

/* Capitals stand for Hebrew letters here, as they do in Unicode's own examples. A mirrored bracket is shown as such. */
static const char *as_seen(Arena *arena, const Font *font, const char *typed) {
    char *text = ARENA_ARRAY(arena, char, 2 * strlen(typed) + 1);
    char *end = text;
    for (const char *at = typed; *at; at++)
        end += utf8_put(end, *at >= 'A' && *at <= 'Z' ? ALEF + (uint32_t)(*at - 'A') : (uint32_t)*at);
    TextLine *line = ARENA_NEW(arena, TextLine);
    text_line_lay(line, font, text, end, unicode_is_right_to_left(text));
    char *seen = ARENA_ARRAY(arena, char, strlen(typed) + 1);
    end = seen;
    for (const TextPiece *piece = line->pieces; piece < line->pieces + line->count; piece++) {
        ShapedPiece shaped = font_shape(font, *piece);
        for (int i = 0; i < shaped.count; i++) {
            uint32_t code = utf8_next(&(const char *){piece->text + shaped.glyphs[i].cluster});
            if (code == '(' || code == ')')
                code = font_piece_glyph(font, *piece, shaped.glyphs[i].id) == font_glyph(font, '(') ? '(' : ')';
            *end++ = (char)(code >= ALEF ? code - ALEF + 'A' : code);
        }
    }
    return seen;
}

static void mixed_directions_are_seen_in_unicodes_order(void **state) {
    static const char *const CASES[][2] = {
        {"car means ABC DEF.", "car means FED CBA."},
        {"ABC DEF!", "!FED CBA"},
        {"ABC big car DEF", "FED big car CBA"},
        {"ABC 12/40 DEF 50%", "50% FED 12/40 CBA"},
        {"ann: ABC 123 DEF", "ann: FED 123 CBA"},
        {"ABC tank 2", "tank 2 CBA"},
        {"ABC (DEF)", "(FED) CBA"},
        {"ABC tank (big)", "tank (big) CBA"},
        {"to ABC (DEF) now", "to (FED) CBA now"},
    };
    Font *font = font_with_sans(*state, FONT_BODY);
    for (int i = 0; i < COUNT_OF(CASES); i++) assert_string_equal(as_seen(*state, font, CASES[i][0]), CASES[i][1]);
    font_destroy(font);
}

static void lines_break_as_their_script_allows(void **state) {
    /* Each text, the start of it that fits, and its first line. */
    static const char *const CASES[][3] = {
        {"敌人正在进攻", "敌人正在", "敌人正在"},
        {"敌人来了。快跑", "敌人来了", "敌人来"},
        {"これは「戦車」", "これは「", "これは"},
        {"ミッション", "ミッシ", "ミッ"},
        {"ab 建造tank部队", "ab 建造ta", "ab 建造"},
        {"적이 공격합니다", "적이 공격", "적이"},
        {"unbroken", "unb", "unb"},
    };
    Font *font = font_create(NULL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *text = CASES[i][0];
        const char *end = font_break_line(font, SIZE, text, font_measure(font, SIZE, CASES[i][1]) + 0.5F);
        assert_string_equal(arena_format(*state, "%.*s", (int)(end - text), text), CASES[i][2]);
    }
    font_destroy(font);
}

static void draw_all(DrawList *list, const char *text) {
    list->count = 0;
    draw_list_run(list, 0, 0, (Pen){SIZE, .colour = COLOUR(0xffffff)}, text, text + strlen(text));
    assert_in_range(font_break_line(list->font, SIZE, text, 40) - text, 0, strlen(text));
}

static void a_damaged_font_is_refused_or_drawn_and_so_is_damaged_text(void **state) {
    const char *problem;
    assert_null(open_contents((FileContents){(char[]){"wOF2...."}, 8}, &problem));
    assert_contains(problem, "WOFF");
    FileContents file = read_sans(*state);
    assert_null(open_contents((FileContents){file.bytes, 100}, &problem));
    assert_contains(problem, "damaged");

    DrawList *list = ARENA_NEW(*state, DrawList);
    Font *font = font_create(NULL);
    list->font = font;
    int opened = 0;
    for (uint64_t round = 0, seed = 0; round < 8; round++) {
        font_reset(font, "");
        for (int i = 0; i < 4000; i++, seed += 2)
            file.bytes[400 + random_hash(seed) % (file.size - 400)] = (char)random_hash(seed + 1);
        Typeface *typeface = open_contents(file, &problem);
        opened += typeface != NULL;
        if (typeface) font_add(font, FONT_BODY, typeface);
        draw_all(list, "The quick brown fox, ÀÉÕ שלום مرحبا \xf4\xbf\xbf\xbf\x80\xe2\x80 \xcc\x81\xcc");
    }
    assert_true(opened > 0);
    font_destroy(font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_games_font_comes_first_and_a_titles_is_for_titles_alone),
        SCRATCH_TEST(the_system_is_asked_once_for_each_character_that_is_missing),
        cmocka_unit_test(what_a_browser_paints_becomes_a_distance_field),
        cmocka_unit_test(a_full_atlas_is_emptied_for_the_next_frame),
        SCRATCH_TEST(arabic_letters_join),
        SCRATCH_TEST(mixed_directions_are_seen_in_unicodes_order),
        SCRATCH_TEST(lines_break_as_their_script_allows),
        SCRATCH_TEST(a_damaged_font_is_refused_or_drawn_and_so_is_damaged_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
