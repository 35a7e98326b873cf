#include "asset/import/clip_names.h"

#include <ctype.h>
#include <string.h>

/* The best first. */
static const char *const WORDS[CLIP_COUNT] = {
    [CLIP_IDLE] = " idle idling stand standing survey breathe breathing rest hover wait ",
    [CLIP_WALK] = " walk walking run running move moving march jog sprint trot gallop drive fly flying swim ",
    [CLIP_ATTACK] = " attack attacking shoot shooting fire firing slash strike punch bite throw spellcast cast ",
    [CLIP_WORK] = " work working build building gather harvest mine mining dig digging repair interact ",
};
/* With one of these, it is some other act that only mentions the word. */
static const char OTHER_ACTS[] =
    " back backward backwards block crouch death die dodge hit jump left lie pose right sit "
    "start stop strafe turn up ";

/* Words end at anything but a letter, and before a capital that follows a small letter. Returns what follows. */
static const char *take_word(const char *name, char *word, size_t room) {
    size_t size = 0;
    word[size++] = ' ';
    for (bool more = true; more; name++) {
        if (size + 2 < room) word[size++] = (char)tolower((unsigned char)*name);
        more = isalpha((unsigned char)name[1]) && !(islower((unsigned char)*name) && isupper((unsigned char)name[1]));
    }
    memcpy(word + size, " ", 2);
    return name;
}

int32_t clip_name_misfit(const char *name, ClipKind kind) {
    enum { WORD_ROOM = 24, WORSE_WORD = 1024 };
    const char *best = NULL;
    int32_t count = 0;
    while (*name) {
        if (!isalpha((unsigned char)*name)) {
            name++;
            continue;
        }
        char word[WORD_ROOM];
        name = take_word(name, word, sizeof word);
        if (strstr(OTHER_ACTS, word)) return CLIP_MISFIT;
        const char *known = strstr(WORDS[kind], word);
        if (known && (!best || known < best)) best = known;
        count++;
    }
    return best ? (int32_t)(best - WORDS[kind]) * WORSE_WORD + count : CLIP_MISFIT;
}
