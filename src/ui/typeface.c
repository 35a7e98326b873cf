#include "ui/typeface.h"

#include "base/fixed.h"

#include <hb-ot.h>
#include <math.h>
#include <string.h>

#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape // NOLINT(readability-identifier-naming): its later name
#endif

/* HarfBuzz counts in whole numbers, of which this many make a pixel. */
#define SUBPIXELS 64.0F
/* Of the built-in typeface's capitals, in ems. */
#define CAP_HEIGHT 0.711F

struct Typeface {
    Arena arena;
    hb_font_t *font;
    hb_buffer_t *buffer;
    hb_draw_funcs_t *pen;
};

/* Made by the build. */
extern const unsigned char EMBEDDED_FONT[];
extern const unsigned EMBEDDED_FONT_SIZE;

static OutlinePoint point_of(float x, float y) {
    return (OutlinePoint){x / SUBPIXELS, -y / SUBPIXELS};
}

static void draw_line(hb_draw_funcs_t *pen, void *outline, hb_draw_state_t *state, float x, float y, void *user) {
    (void)pen, (void)user;
    outline_add_line(outline, point_of(state->current_x, state->current_y), point_of(x, y));
}

static void draw_curve(hb_draw_funcs_t *pen, void *outline, hb_draw_state_t *state, float first_x, float first_y,
                       float second_x, float second_y, float x, float y, void *user) {
    (void)pen, (void)user;
    outline_add_curve(outline,
                      (OutlinePoint[]){point_of(state->current_x, state->current_y), point_of(first_x, first_y),
                                       point_of(second_x, second_y), point_of(x, y)});
}

static void set_em(hb_font_t *font, float pixels) {
    int scale = (int)lroundf(pixels * SUBPIXELS);
    hb_font_set_scale(font, scale, scale);
}

static bool has_table(hb_face_t *face, const char *tag) {
    hb_blob_t *table = hb_face_reference_table(face, hb_tag_from_string(tag, -1));
    bool has = hb_blob_get_length(table) > 0;
    hb_blob_destroy(table);
    return has;
}

static const char *find_problem(hb_face_t *face) {
    if (!hb_face_get_glyph_count(face) || !has_table(face, "cmap"))
        return "it is no TrueType or OpenType file, or is damaged";
    return has_table(face, "glyf") || has_table(face, "CFF ") || has_table(face, "CFF2")
               ? NULL
               : "it has no outlines; a font of bitmaps cannot be used";
}

/* Takes over the blob. */
static Typeface *open_blob(hb_blob_t *blob, int index, const char **problem) {
    hb_face_t *face = hb_face_create(blob, (unsigned)index);
    hb_blob_destroy(blob);
    *problem = find_problem(face);
    Typeface *typeface = *problem ? NULL : ARENA_NEW_OWNER(Typeface);
    if (typeface) {
        typeface->font = hb_font_create(face);
        set_em(typeface->font, TYPEFACE_EM);
        /* A variable font may start from its thinnest weight. */
        hb_font_set_variations(typeface->font, &(hb_variation_t){HB_OT_TAG_VAR_AXIS_WEIGHT, 500}, 1);
        typeface->buffer = hb_buffer_create();
        /* HarfBuzz turns quadratic curves into cubic ones, and closes each contour with a line. */
        typeface->pen = hb_draw_funcs_create();
        hb_draw_funcs_set_line_to_func(typeface->pen, draw_line, NULL, NULL);
        hb_draw_funcs_set_cubic_to_func(typeface->pen, draw_curve, NULL, NULL);
    }
    hb_face_destroy(face);
    return typeface;
}

static hb_blob_t *blob_of(Bytes file) {
    return hb_blob_create((const char *)file.at, (unsigned)file.size, HB_MEMORY_MODE_READONLY, NULL, NULL);
}

Typeface *typeface_built_in(void) {
    Typeface *typeface = open_blob(blob_of((Bytes){EMBEDDED_FONT, EMBEDDED_FONT_SIZE}), 0, &(const char *){0});
    if (!typeface) arena_out_of_memory();
    return typeface;
}

/* The HUD is laid out for the built-in typeface, and others differ by a third at the same em. */
static void match_cap_height(const Typeface *typeface) {
    hb_codepoint_t glyph;
    hb_glyph_extents_t extents;
    if (!hb_font_get_nominal_glyph(typeface->font, 'H', &glyph) ||
        !hb_font_get_glyph_extents(typeface->font, glyph, &extents) || extents.y_bearing <= 0)
        return;
    float factor = CAP_HEIGHT * TYPEFACE_EM * SUBPIXELS / (float)extents.y_bearing;
    set_em(typeface->font, TYPEFACE_EM * fminf(fmaxf(factor, 0.7F), 1.5F));
}

Typeface *typeface_open(Bytes file, const char **problem) {
    if (file.size >= 3 && !memcmp(file.at, "wOF", 3)) {
        *problem = "it is a WOFF file; use the font's TTF or OTF file";
        return NULL;
    }
    Typeface *typeface = open_blob(blob_of(file), 0, problem);
    if (typeface) match_cap_height(typeface);
    return typeface;
}

Typeface *typeface_open_path(const char *path, int index) {
    return open_blob(hb_blob_create_from_file(path), index, &(const char *){0});
}

void typeface_close(Typeface *typeface) {
    if (!typeface) return;
    hb_draw_funcs_destroy(typeface->pen);
    hb_buffer_destroy(typeface->buffer);
    hb_font_destroy(typeface->font);
    arena_free(&typeface->arena);
}

bool typeface_has(const Typeface *typeface, uint32_t character) {
    hb_codepoint_t glyph;
    return hb_font_get_nominal_glyph(typeface->font, character, &glyph);
}

void typeface_outline(const Typeface *typeface, uint32_t glyph, Outline *outline) {
    outline->count = 0;
    hb_font_draw_glyph(typeface->font, glyph, typeface->pen, outline);
}

static float pixels_of(hb_position_t position) {
    return fminf(fmaxf((float)position / SUBPIXELS, -FIELD_MAX_WIDTH), FIELD_MAX_WIDTH);
}

int typeface_shape(const Typeface *typeface, const char *text, int size, bool right_to_left, ShapedGlyph *glyphs,
                   int capacity) {
    hb_buffer_t *buffer = typeface->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, text, size, 0, size);
    hb_buffer_set_direction(buffer, right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_guess_segment_properties(buffer);
    /* Latin gets no ligatures, so that a caret can stand between any two letters. */
    hb_feature_t ligatures = {HB_TAG('l', 'i', 'g', 'a'), hb_buffer_get_script(buffer) != HB_SCRIPT_LATIN,
                              HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    /* Only OpenType's own shaper runs, and so never a Graphite font's bytecode. */
    hb_shape_full(typeface->font, buffer, &ligatures, 1, (const char *const[]){"ot", NULL});
    unsigned count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    int kept = places ? int_min((int)count, capacity) : 0;
    for (int i = 0; i < kept; i++)
        glyphs[i] = (ShapedGlyph){infos[i].codepoint, infos[i].cluster, fmaxf(pixels_of(places[i].x_advance), 0),
                                  pixels_of(places[i].x_offset), -pixels_of(places[i].y_offset)};
    return kept;
}
