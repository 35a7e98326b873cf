#include "client/sounds.h"

#include "audio/voice_merger.h"
#include "base/text.h"
#include "os/watch.h"
#include "render/effects/effect_bindings.h"

#include <string.h>

/* Sounds of the world that belong to no weapon. */
typedef enum Noise {
    NOISE_HIT,
    NOISE_BLAST,
    NOISE_DEATH,
    NOISE_COLLAPSE,
    NOISE_ABILITY,
    NOISE_FOUNDED,
    NOISE_COUNT
} Noise;

/* Each sound is a file in the game's `sounds` folder, with any extension. A missing one is silent. */
static const char *const NOISES[NOISE_COUNT] = {
    [NOISE_HIT] = "hit",           [NOISE_BLAST] = "blast",     [NOISE_DEATH] = "death",
    [NOISE_COLLAPSE] = "collapse", [NOISE_ABILITY] = "ability", [NOISE_FOUNDED] = "founded",
};

static const struct {
    const char *name;
    float rest_seconds; /* before it can sound again */
} CUES[CUE_COUNT] = {
    [CUE_CLICK] = {"click", 0.03F},       [CUE_SELECT] = {"select", 0.05F},
    [CUE_ORDER] = {"order", 0.05F},       [CUE_ATTACK_ORDER] = {"attack-order", 0.05F},
    [CUE_REFUSED] = {"refused", 0.3F},    [CUE_VICTORY] = {"victory", 2},
    [CUE_DEFEAT] = {"defeat", 2},         [CUE_ALARM] = {"alarm", 15},
    [CUE_TRAINED] = {"trained", 2},       [CUE_BUILT] = {"built", 1},
    [CUE_RESEARCHED] = {"researched", 1}, [CUE_ELIMINATED] = {"eliminated", 2},
};

/* A fight that has paused for less than this is still the same one. */
enum { LULL_FRAMES = 10 * MIXER_RATE };

/* A version of a file. None is ever changed or freed, since the mixer may be playing it on another thread. */
typedef struct Recording {
    const char *inner;
    FileStamp stamp;
    Sound sound;
    const struct Recording *older;
} Recording;

struct Sounds {
    Arena arena;
    const Recording *newest;
    const Rules *rules;
    Mixer *mixer;
    Random random;

    Sound *cues; /* made anew at each reload, as are the voice mergers, since the mixer may be using them */
    int64_t cue_free_at[CUE_COUNT]; /* by mixer_clock */
    int64_t fight_ends_at;

    VoiceMerger *voice_mergers; /* the noises, then one for each weapon's file */
    int voice_merger_count;
    VoiceMerger *shots[RULES_MAX_TYPES]; /* by weapon; NULL for a silent one */
};

/* Gives a silent sound if the file has never been read. */
static const Recording *last_good(const Sounds *sounds, const char *inner) {
    static const Recording SILENCE = {0};
    const Recording *last = sounds->newest;
    while (last && strcmp(last->inner, inner) != 0) last = last->older;
    return last ? last : &SILENCE;
}

static Sound load_file(Sounds *sounds, const GameFile *file, Diag *errors) {
    const Recording *last = last_good(sounds, file->inner);
    Recording fresh = {file->inner, file_stamp(file->path), .older = sounds->newest};
    if (file_stamp_equals(last->stamp, fresh.stamp) || !sound_load(&sounds->arena, file->path, &fresh.sound, errors))
        return last->sound;
    sounds->newest = memcpy(ARENA_NEW(&sounds->arena, Recording), &fresh, sizeof fresh);
    return fresh.sound;
}

/* A game's own `click.ogg` replaces its base's `click.wav`. */
static void load_named(Sounds *sounds, const GameFolder *game, GameFiles files, const char *name, Sound *sound,
                       Diag *errors) {
    const GameFile *chosen = NULL;
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        Span stem;
        Span extension;
        if (!span_split(span_of(file->name), '.', &stem, &extension) || !span_is(stem, name)) continue;
        if (!chosen || (chosen->root != game->own && file->root == game->own)) chosen = file;
    }
    if (chosen) *sound = load_file(sounds, chosen, errors);
}

bool sounds_is_standard(const GameFile *file) {
    Span stem;
    return span_split(span_of(file->name), '.', &stem, &(Span){0}) &&
           (keywords_find(KEYWORDS(CUES), stem) >= 0 || keywords_find(KEYWORDS(NOISES), stem) >= 0);
}

static void load_standard(Sounds *sounds, const GameFolder *game, Diag *errors) {
    GameFiles files = game_folder_list(&sounds->arena, game, "sounds", NULL, errors);
    for (int cue = 0; cue < CUE_COUNT; cue++)
        load_named(sounds, game, files, CUES[cue].name, &sounds->cues[cue], errors);
    for (int noise = 0; noise < NOISE_COUNT; noise++)
        load_named(sounds, game, files, NOISES[noise], &sounds->voice_mergers[noise].sound, errors);
}

static VoiceMerger *load_shot(Sounds *sounds, const GameFolder *game, int32_t index, Diag *errors) {
    const Weapon *weapons = sounds->rules->weapons;
    const Weapon *weapon = &weapons[index];
    if (!*weapon->sound.path) return NULL;
    for (int32_t earlier = 0; earlier < index; earlier++)
        if (!strcmp(weapons[earlier].sound.path, weapon->sound.path)) return sounds->shots[earlier];
    VoiceMerger *voice_merger = &sounds->voice_mergers[sounds->voice_merger_count++];
    GameFile file;
    if (game_folder_find(&sounds->arena, game, weapon->sound.path, weapon->sound.where, &file, errors))
        voice_merger->sound = load_file(sounds, &file, errors);
    else
        voice_merger->sound = last_good(sounds, weapon->sound.path)->sound;
    return voice_merger;
}

Sounds *sounds_load(const Rules *rules, const GameFolder *game, Diag *errors) {
    Sounds *sounds = ARENA_NEW_OWNER(Sounds);
    sounds->mixer = mixer_create(&sounds->arena);
    sounds->random = random_seeded(1);
    sounds_reload(sounds, rules, game, errors);
    return sounds;
}

void sounds_reload(Sounds *sounds, const Rules *rules, const GameFolder *game, Diag *errors) {
    if (!sounds) return;
    sounds->rules = rules;
    sounds->cues = ARENA_ARRAY(&sounds->arena, Sound, CUE_COUNT);
    sounds->voice_mergers = ARENA_ARRAY(&sounds->arena, VoiceMerger, NOISE_COUNT + rules->weapon_count);
    sounds->voice_merger_count = NOISE_COUNT;
    load_standard(sounds, game, errors);
    for (int32_t weapon = 0; weapon < rules->weapon_count; weapon++)
        sounds->shots[weapon] = load_shot(sounds, game, weapon, errors);
}

void sounds_use_rules(Sounds *sounds, const Rules *rules, const GameFolder *game) {
    if (sounds_rules(sounds) != rules) sounds_reload(sounds, rules, game, &(Diag){0});
}

const Rules *sounds_rules(const Sounds *sounds) {
    return sounds ? sounds->rules : NULL;
}

void sounds_free(Sounds *sounds) {
    if (!sounds) return;
    arena_free(&sounds->arena);
}

void sounds_set_volume(Sounds *sounds, float volume) {
    if (sounds) mixer_set_volume(sounds->mixer, volume);
}

void sounds_cue(Sounds *sounds, Cue cue) {
    if (!sounds) return;
    int64_t now = mixer_clock(sounds->mixer);
    if (now < sounds->cue_free_at[cue]) return;
    sounds->cue_free_at[cue] = now + (int64_t)(CUES[cue].rest_seconds * MIXER_RATE);
    mixer_play(sounds->mixer, &(VoiceDesc){.sound = &sounds->cues[cue], .bus = BUS_INTERFACE, .gain = 1});
}

static Listener listener_of(const Camera *camera) {
    float aspect = glm_max((float)camera->width / (float)camera->height, 1);
    return (Listener){camera->focus.x, camera->focus.z, cosf(camera->yaw), -sinf(camera->yaw),
                      EYE_HALF_FIELD * aspect * camera->distance};
}

static void sound_at(VoiceMerger *voice_merger, const Listener *listener, Point at) {
    if (voice_merger)
        voice_merger_add(voice_merger, listener_hear(listener, fixed_to_float(at.x), fixed_to_float(at.z)));
}

/* A new fight always raises the alarm. One that goes on does so only while the player looks elsewhere. */
static void hear_attack(Sounds *sounds, const Listener *listener, Point at) {
    int64_t now = mixer_clock(sounds->mixer);
    float away = hypotf(fixed_to_float(at.x) - listener->x, fixed_to_float(at.z) - listener->z);
    if (now >= sounds->fight_ends_at || away > listener->reach) sounds_cue(sounds, CUE_ALARM);
    sounds->fight_ends_at = now + LULL_FRAMES;
}

static Cue finished_cue(const Rules *rules, Product product) {
    if (product_is_upgrade(product)) return CUE_RESEARCHED;
    return rules->types[product].footprint ? CUE_BUILT : CUE_TRAINED;
}

/* Alerts for `player`, which sound wherever the camera is. */
static void hear_own_event(Sounds *sounds, const Listener *listener, const Event *event) {
    if (event->kind == EVENT_REFUSED) sounds_cue(sounds, CUE_REFUSED);
    if (event->kind == EVENT_FINISHED) sounds_cue(sounds, finished_cue(sounds->rules, event->subject));
    if (event->kind == EVENT_ATTACKED) hear_attack(sounds, listener, event->at);
}

static void hear_event(Sounds *sounds, const Listener *listener, int player, const Event *event) {
    const UnitType *type = &sounds->rules->types[event->type];
    VoiceMerger *noises = sounds->voice_mergers;
    switch ((EventKind)event->kind) {
    case EVENT_SHOT: sound_at(sounds->shots[event->subject], listener, event->at); break;
    case EVENT_IMPACT:
        sound_at(&noises[sounds->rules->weapons[event->subject].splash ? NOISE_BLAST : NOISE_HIT], listener, event->at);
        break;
    case EVENT_DEATH:
        if (!type_is_deposit(type))
            sound_at(&noises[type->footprint ? NOISE_COLLAPSE : NOISE_DEATH], listener, event->at);
        break;
    case EVENT_ABILITY:
        /* An aura would never fall silent. */
        if (!ability_is_frequent(&sounds->rules->abilities[event->subject]))
            sound_at(&noises[NOISE_ABILITY], listener, event->to);
        break;
    case EVENT_FOUNDED: sound_at(&noises[NOISE_FOUNDED], listener, event->at); break;
    case EVENT_DEFEAT:
        if (event->player != player) sounds_cue(sounds, CUE_ELIMINATED);
        break;
    default:
        if (event->player == player) hear_own_event(sounds, listener, event);
        break;
    }
}

void sounds_hear(Sounds *sounds, const Camera *camera, int player, const TimedEvent *events, int32_t event_count) {
    if (!sounds) return;
    Listener listener = listener_of(camera);
    for (int32_t index = 0; index < event_count; index++) hear_event(sounds, &listener, player, &events[index].event);
    for (int index = 0; index < sounds->voice_merger_count; index++)
        voice_merger_play(&sounds->voice_mergers[index], sounds->mixer, &sounds->random);
}

void sounds_mix(void *sounds, float *stereo, int frames) {
    mixer_mix(((Sounds *)sounds)->mixer, stereo, frames);
}
