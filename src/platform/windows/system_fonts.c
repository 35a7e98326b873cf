/* Offers the fonts that come with Windows, one after another. */
#include "platform/system_fonts.h"

#include "base/fixed.h"

#include <stdlib.h>
#include <string.h>

/* Han characters have another form in each of these languages, so the language's own font goes first. */
static const struct {
    const char *language, *file;
} PREFERRED[] = {{"ja", "YuGothM.ttc"}, {"ko", "malgun.ttf"}, {"zh-TW", "msjh.ttc"}, {"zh-HK", "msjh.ttc"}};

static const char *const FILES[] = {
    "segoeui.ttf",  /* Arabic, Armenian, Georgian and Hebrew */
    "msyh.ttc",     /* Chinese */
    "YuGothM.ttc",  /* Japanese */
    "malgun.ttf",   /* Korean */
    "Nirmala.ttf",  /* the scripts of India */
    "Nirmala.ttc",  /* the same, in later versions */
    "LeelawUI.ttf", /* Thai, Lao and Khmer */
    "ebrima.ttf",   /* those of Africa */
    "mmrtext.ttf",  /* Burmese */
    "himalaya.ttf", /* Tibetan */
    "gadugi.ttf",   /* Cherokee and Canadian syllabics */
    "seguisym.ttf", /* symbols, and emoji in one colour */
    "msjh.ttc",     "msgothic.ttc", "simsun.ttc", "simsunb.ttf", "seguihis.ttf", "arial.ttf",
};

const char *system_font_find(Arena *arena, uint32_t character, const char *language, int attempt, int *index_in_file) {
    (void)character;
    *index_in_file = 0;
    const char *file = NULL;
    for (int i = 0; i < COUNT_OF(PREFERRED) && !file; i++)
        if (!strncmp(language, PREFERRED[i].language, strlen(PREFERRED[i].language)) && !attempt--)
            file = PREFERRED[i].file;
    if (!file && attempt < COUNT_OF(FILES)) file = FILES[attempt];
    const char *windows = getenv("WINDIR");
    return file ? arena_format(arena, "%s\\Fonts\\%s", windows ? windows : "C:\\Windows", file) : NULL;
}
