/* Asks Fontconfig for the system's fonts. It is opened only once a character is missing, and a system may lack it. */
#include "platform/system_fonts.h"

#include "os/library.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <string.h>

#define FONTCONFIG_FUNCTIONS(X) \
    X(FcNameParse)              \
    X(FcPatternAddString)       \
    X(FcConfigSubstitute)       \
    X(FcDefaultSubstitute)      \
    X(FcFontSort)               \
    X(FcFontSetDestroy)         \
    X(FcPatternDestroy)         \
    X(FcPatternGetCharSet) X(FcPatternGetString) X(FcPatternGetInteger) X(FcPatternGetBool) X(FcCharSetHasChar)

typedef struct Fontconfig {
#define DECLARE(name) __typeof__(name) *(name);
    FONTCONFIG_FUNCTIONS(DECLARE)
#undef DECLARE
    bool tried, usable;
    FcFontSet *sorted; /* all fonts, the best for `language` first */
    char language[16];
} Fontconfig;

static bool open_library(Fontconfig *fc) {
    SharedLibrary *library = shared_library_open("fontconfig", 1, &(Diag){0});
    bool whole = library != NULL;
#define LOAD(name) whole = whole && (fc->name = (__typeof__(fc->name))shared_library_function(library, #name));
    FONTCONFIG_FUNCTIONS(LOAD)
#undef LOAD
    return whole;
}

static void sort_for(Fontconfig *fc, const char *language) {
    if (fc->sorted) fc->FcFontSetDestroy(fc->sorted);
    fc->sorted = NULL;
    (void)snprintf(fc->language, sizeof fc->language, "%s", language);
    FcPattern *pattern = fc->FcNameParse((const FcChar8 *)"sans-serif");
    if (!pattern) return;
    if (language[0]) fc->FcPatternAddString(pattern, FC_LANG, (const FcChar8 *)language);
    fc->FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    fc->FcDefaultSubstitute(pattern);
    fc->sorted = fc->FcFontSort(NULL, pattern, FcFalse, NULL, &(FcResult){0});
    fc->FcPatternDestroy(pattern);
}

/* A font of bitmaps or of coloured emoji has no outlines that can be used. */
static bool can_draw(const Fontconfig *fc, const FcPattern *font, uint32_t character) {
    FcCharSet *characters;
    FcBool has_outlines = FcFalse;
    FcBool is_coloured = FcFalse;
    fc->FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
    fc->FcPatternGetBool(font, FC_COLOR, 0, &is_coloured);
    return has_outlines && !is_coloured && fc->FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           fc->FcCharSetHasChar(characters, character);
}

const char *system_font_find(Arena *arena, uint32_t character, const char *language, int attempt, int *index_in_file) {
    static Fontconfig fc;
    if (!fc.tried) fc.usable = open_library(&fc);
    fc.tried = true;
    if (fc.usable && (!fc.sorted || strcmp(fc.language, language) != 0)) sort_for(&fc, language);
    for (int i = 0; fc.sorted && i < fc.sorted->nfont; i++) {
        const FcPattern *font = fc.sorted->fonts[i];
        FcChar8 *path;
        if (!can_draw(&fc, font, character) || fc.FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch ||
            attempt--)
            continue;
        fc.FcPatternGetInteger(font, FC_INDEX, 0, index_in_file);
        /* The upper half of the index picks an instance of a variable font. */
        *index_in_file &= UINT16_MAX;
        return arena_format(arena, "%s", (const char *)path);
    }
    return NULL;
}
