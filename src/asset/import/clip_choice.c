/* Picks the animation for each clip: as the options say, or else by the words of its name. */
#include "asset/import/importer.h"

#include <ctype.h>
#include <string.h>

/* The words that name each clip, the best first. */
static const char *const WORDS[CLIP_COUNT] = {
    [CLIP_IDLE] = " idle idling stand standing survey breathe breathing rest hover wait ",
    [CLIP_WALK] = (" walk walking run running move moving march jog sprint trot gallop drive fly flying swim "
                   "forward forwards "),
    [CLIP_ATTACK] = " attack attacking shoot shooting fire firing slash strike punch bite throw spellcast cast ",
    [CLIP_WORK] = " work working build building gather harvest mine mining dig digging repair interact ",
    [CLIP_DEATH] = " death die dying dies dead destroy destroyed collapse defeat ",
    [CLIP_CAST] = " cast casting spellcast spellcasting spell ability magic skill ",
    [CLIP_HIT] = " hit hurt damage damaged flinch pain impact ",
    [CLIP_BIRTH] = " birth spawn spawning appear finished built ",
};
/* A name with one of these words is some other act, which only mentions a clip's word, unless it is that clip's own. */
static const char OTHER_ACTS[] =
    " back backward backwards block crouch death die dodge fall hit jump lean left lie pose right roll sit "
    "start stop strafe turn turning up ";

enum { WORD_ROOM = 24 };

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

int32_t clip_name_mismatch(const char *name, ClipKind kind) {
    enum { WORSE_WORD = 1024 };
    const char *best = NULL;
    int32_t count = 0;
    bool names_another = false;
    while (*name) {
        if (!isalpha((unsigned char)*name)) {
            name++;
            continue;
        }
        char word[WORD_ROOM];
        name = take_word(name, word, sizeof word);
        const char *known = strstr(WORDS[kind], word);
        /* One may die or be hit in any direction, but "Death_A_Pose" is a still and "Block_Hit" no wound. */
        bool suffered = kind == CLIP_DEATH || kind == CLIP_HIT;
        if (!known && strstr(suffered ? " pose block " : OTHER_ACTS, word)) return CLIP_NO_MATCH;
        if (known && (!best || known < best)) best = known;
        for (ClipKind other = 0; other < CLIP_COUNT; other++)
            names_another |= other != kind && strstr(WORDS[other], word);
        count++;
    }
    /* A direction is a walk by itself, but not in "Attack_Forward". */
    if (best && names_another && strstr(best, " forward") == best) return CLIP_NO_MATCH;
    return best ? (int32_t)(best - WORDS[kind]) * WORSE_WORD + count : CLIP_NO_MATCH;
}

/* A name's words in lower case, each between spaces, without what an exporter puts before a bar. */
static const char *words_of(Arena *arena, const char *name) {
    const char *words = " ";
    if (strrchr(name, '|')) name = strrchr(name, '|') + 1;
    while (*name) {
        char word[WORD_ROOM];
        if (!isalpha((unsigned char)*name)) {
            name++;
            continue;
        }
        name = take_word(name, word, sizeof word);
        words = arena_format(arena, "%s%s", words, word + 1);
    }
    return words;
}

/* Beside the event's own words, the name may only say that it is an attack or a cast: "Rifle_Run" is no shot. */
static bool is_named_after(const char *words, const char *event_words) {
    const char *found = event_words[1] ? strstr(words, event_words) : NULL;
    for (const char *at = words; found && at[1];) {
        char word[WORD_ROOM];
        bool is_the_event = at == found;
        at = is_the_event ? at + strlen(event_words) - 1 : take_word(at + 1, word, sizeof word);
        bool is_a_letter = !is_the_event && strlen(word) == strlen(" a ");
        if (!is_the_event && !is_a_letter && !strstr(WORDS[CLIP_ATTACK], word) && !strstr(WORDS[CLIP_CAST], word))
            return false;
    }
    return found != NULL;
}

static const Animation *find_by_words(const Animations *all, ClipKind kind) {
    const Animation *best = NULL;
    int32_t least = CLIP_NO_MATCH;
    for (int32_t i = 0; i < all->count; i++) {
        const Animation *animation = &all->items[i];
        int32_t mismatch =
            int_min(clip_name_mismatch(animation->name, kind), clip_name_mismatch(animation_title(animation), kind));
        if (mismatch >= least) continue;
        best = animation;
        least = mismatch;
    }
    return best;
}

static const Animation *find_by_name(const Animations *all, PlacedName name, Diag *diag) {
    Suggestion suggestion = {.word = span_of(name.text)};
    for (int32_t i = 0; i < all->count; i++) {
        const Animation *animation = &all->items[i];
        const char *bar = strrchr(animation->name, '|');
        if (name_matches(animation->name, name.text) || name_matches(animation_title(animation), name.text) ||
            (bar && name_matches(bar + 1, name.text)))
            return animation;
        suggestion_offer(&suggestion, animation_title(animation));
    }
    diag_error(diag, name.where, "the model has no animation called %s%s", span_quote(suggestion.word).text,
               suggestion_phrase(&suggestion).text);
    return NULL;
}

/* The clip for an event, which is added if there is none; NULL if there is no room. */
static PickedClip *clip_of(PickedClips *clips, const char *event) {
    for (int32_t i = 0; i < clips->count; i++)
        if (strcmp(clips->items[i].event, event) == 0) return &clips->items[i];
    if (clips->count == MODEL_MAX_CLIPS) return NULL;
    clips->items[clips->count].event = event;
    return &clips->items[clips->count++];
}

/* Of several names that suit an event, the shortest wins. */
static void pick_named_clips(const Animations *all, PlacedNames events, PickedClips *clips) {
    SCOPED Arena scratch = {0};
    const char **words = ARENA_ARRAY(&scratch, const char *, all->count + 1);
    for (int32_t i = 0; i < all->count; i++) words[i] = words_of(&scratch, animation_title(&all->items[i]));
    for (int32_t event = 0; all->count && event < events.count; event++) {
        const char *event_words = words_of(&scratch, events.items[event].text);
        int32_t best = -1;
        for (int32_t i = 0; i < all->count; i++)
            if (is_named_after(words[i], event_words) && (best < 0 || strlen(words[i]) < strlen(words[best]))) best = i;
        int32_t known = clips->count;
        PickedClip *clip = best < 0 ? NULL : clip_of(clips, events.items[event].text);
        if (clip && clips->count > known) clip->animation = &all->items[best];
    }
}

PickedClips clips_pick(const Animations *all, const ModelImport *import, Diag *diag) {
    const ModelOptions *options = import->options;
    PickedClips clips = {.count = CLIP_COUNT};
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++)
        clips.items[kind] = (PickedClip){CLIP_EVENTS[kind], find_by_words(all, kind)};
    bool any = false;
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) any |= clips.items[kind].animation != NULL;
    /* A file's only animation often has no name worth reading. */
    if (!any && all->count == 1 && !options->clips.count) clips.items[CLIP_IDLE].animation = all->items;

    for (int32_t i = 0; i < options->clips.count; i++) {
        const ClipChoice *choice = &options->clips.items[i];
        PickedClip *clip = clip_of(&clips, choice->event);
        if (!clip)
            diag_error(diag, choice->animation.where, "a model may have clips for at most %d weapons and abilities",
                       MODEL_MAX_CLIPS - CLIP_COUNT);
        else
            clip->animation = choice->animation.text ? find_by_name(all, choice->animation, diag) : NULL;
    }
    pick_named_clips(all, import->events, &clips);

    int32_t kept = CLIP_COUNT;
    for (int32_t i = CLIP_COUNT; i < clips.count; i++)
        if (clips.items[i].animation) clips.items[kept++] = clips.items[i];
    clips.count = kept;
    return clips;
}
