#include "client/sounds.h"

#include "audio/voice_merger.h"
#include "base/text.h"
#include "client/audio/unit_voices.h"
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

/* Each shot in view adds one to the heat, and each second takes one away. The battle's music starts at BATTLE_HEAT, and
 * plays until there is none left: so a stray shot does not start it, and a lull does not end it. */
#define BATTLE_HEAT 12.0F
#define MOST_HEAT 20.0F

struct Sounds {
    Arena arena;
    SoundCache cache;
    const Rules *rules;
    Mixer *mixer;
    Random random;

    Arena listing; /* of `files`, which may be the art that a server sent */
    AudioFiles files;
    bool is_guest; /* of another game, whose music and speech this one need not have */

    const Sound *cues[CUE_COUNT];
    int64_t cue_free_at[CUE_COUNT]; /* by mixer_clock */
    int64_t fight_ends_at;

    /* The noises, then one for each weapon's file. A reload makes new ones, since the mixer may be using them. */
    VoiceMerger *voice_mergers;
    int voice_merger_count;
    VoiceMerger *shots[RULES_MAX_TYPES]; /* by weapon; NULL for a silent one */

    UnitVoices unit_voices;
    Soundtrack soundtrack;
    char language[SOUNDTRACK_NAME_SIZE];
    Listener listener; /* as of the last sounds_hear */
    bool in_match;     /* sounds_hear has been called since the last step */
    bool in_battle;
    float heat;
    int64_t cooled_at;
    Diag errors, last_errors; /* since the last step, and as last reported */
};

/* Silent if the game has none. */
static const Sound *load_named(Sounds *sounds, const char *name, Diag *errors) {
    AudioFiles found = audio_files_named(sounds->files, AUDIO_SOUND, name);
    return found.count ? sound_cache_load(&sounds->cache, &found.items->file, errors)
                       : sound_cache_last_good(&sounds->cache, "");
}

static void load_standard(Sounds *sounds, Diag *errors) {
    for (int cue = 0; cue < CUE_COUNT; cue++) sounds->cues[cue] = load_named(sounds, CUES[cue].name, errors);
    for (int noise = 0; noise < NOISE_COUNT; noise++)
        sounds->voice_mergers[noise].sound = *load_named(sounds, NOISES[noise], errors);
}

static VoiceMerger *load_shot(Sounds *sounds, const GameFolder *game, int32_t index, Diag *errors) {
    const Weapon *weapons = sounds->rules->weapons;
    const Weapon *weapon = &weapons[index];
    if (!*weapon->sound.path) return NULL;
    for (int32_t earlier = 0; earlier < index; earlier++)
        if (!strcmp(weapons[earlier].sound.path, weapon->sound.path)) return sounds->shots[earlier];
    VoiceMerger *voice_merger = &sounds->voice_mergers[sounds->voice_merger_count++];
    GameFile file;
    if (game_folder_find(&sounds->listing, game, weapon->sound.path, weapon->sound.where, &file, errors))
        voice_merger->sound = *sound_cache_load(&sounds->cache, &file, errors);
    else
        voice_merger->sound = *sound_cache_last_good(&sounds->cache, weapon->sound.path);
    return voice_merger;
}

Sounds *sounds_load(const Rules *rules, const GameFolder *game, Diag *errors) {
    Sounds *sounds = ARENA_NEW_OWNER(Sounds);
    sounds->mixer = mixer_create(&sounds->arena);
    sounds->random = random_seeded(1);
    sounds->cache.arena = &sounds->arena;
    sounds->unit_voices = (UnitVoices){sounds->mixer, &sounds->cache, .random = random_seeded(2)};
    sounds->soundtrack = soundtrack_make(sounds->mixer, game);
    sounds_reload(sounds, rules, game, errors);
    return sounds;
}

void sounds_reload(Sounds *sounds, const Rules *rules, const GameFolder *game, Diag *errors) {
    if (!sounds) return;
    sounds->rules = rules;
    sounds->is_guest = game->from_server;
    arena_free(&sounds->listing);
    memset(sounds->unit_voices.last_lines, 0, sizeof sounds->unit_voices.last_lines);
    if (!sounds->is_guest) soundtrack_list(&sounds->soundtrack, errors);
    sounds->files = sounds->is_guest ? audio_files_list(&sounds->listing, game, errors) : sounds->soundtrack.files;
    sounds->last_errors = (Diag){0};
    sounds->voice_mergers = ARENA_ARRAY(&sounds->arena, VoiceMerger, NOISE_COUNT + rules->weapon_count);
    sounds->voice_merger_count = NOISE_COUNT;
    load_standard(sounds, errors);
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
    mixer_close(sounds->mixer);
    soundtrack_free(&sounds->soundtrack);
    arena_free(&sounds->listing);
    arena_free(&sounds->arena);
}

void sounds_set_volume(Sounds *sounds, float volume) {
    if (sounds) mixer_set_volume(sounds->mixer, volume);
}

void sounds_set_part_volume(Sounds *sounds, Volume part, float volume) {
    static const Volume VOLUMES[BUS_COUNT] = {
        [BUS_WORLD] = VOLUME_EFFECTS, [BUS_INTERFACE] = VOLUME_EFFECTS, [BUS_UNITS] = VOLUME_VOICES,
        [BUS_SPEECH] = VOLUME_SPEECH, [BUS_MUSIC] = VOLUME_MUSIC,       [BUS_AMBIENCE] = VOLUME_AMBIENCE,
    };
    for (int bus = 0; sounds && bus < BUS_COUNT; bus++)
        if (VOLUMES[bus] == part) mixer_set_bus_volume(sounds->mixer, (Bus)bus, volume);
}

void sounds_set_fetcher(Sounds *sounds, DeferredFetcher *fetch) {
    if (sounds) sounds->soundtrack.fetch = fetch;
}

bool sounds_name_is_standard(const char *name) {
    return keywords_find(KEYWORDS(NOISES), span_of(name)) >= 0 || keywords_find(KEYWORDS(CUES), span_of(name)) >= 0;
}

void sounds_cue(Sounds *sounds, Cue cue) {
    if (!sounds) return;
    int64_t now = mixer_clock(sounds->mixer);
    if (now < sounds->cue_free_at[cue]) return;
    sounds->cue_free_at[cue] = now + (int64_t)(CUES[cue].rest_seconds * MIXER_RATE);
    mixer_play(sounds->mixer, &(VoiceDesc){.sound = sounds->cues[cue], .bus = BUS_INTERFACE, .gain = 1});
}

void sounds_utter(Sounds *sounds, int32_t type, Utterance utterance) {
    if (!sounds || type < 0 || soundtrack_is_speaking(&sounds->soundtrack)) return;
    const char *voice = sounds->rules->types[type].voice.path;
    if (*voice)
        unit_voices_speak(&sounds->unit_voices, audio_files_named(sounds->files, AUDIO_VOICE, voice), utterance,
                          &sounds->errors);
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
    if (event->kind == EVENT_FINISHED && !product_is_upgrade(event->subject))
        sounds_utter(sounds, event->subject, UTTER_READY);
    if (event->kind == EVENT_ATTACKED) hear_attack(sounds, listener, event->at);
}

static void hear_event(Sounds *sounds, const Listener *listener, int player, const Event *event) {
    const UnitType *type = &sounds->rules->types[event->type];
    VoiceMerger *noises = sounds->voice_mergers;
    switch ((EventKind)event->kind) {
    case EVENT_SHOT:
        sound_at(sounds->shots[event->subject], listener, event->at);
        sounds->heat++;
        break;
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
    sounds->in_match = true;
    sounds->listener = listener_of(camera);
    for (int32_t index = 0; index < event_count; index++)
        hear_event(sounds, &sounds->listener, player, &events[index].event);
    for (int index = 0; index < sounds->voice_merger_count; index++)
        voice_merger_play(&sounds->voice_mergers[index], sounds->mixer, &sounds->random);
}

void sounds_play_named(Sounds *sounds, const char *name, const Point *at) {
    if (!sounds) return;
    if (!audio_files_named(sounds->files, AUDIO_SOUND, name).count)
        audio_files_report_missing(sounds->files, AUDIO_SOUND, name, NOWHERE, &sounds->errors);
    Heard heard = {.gain = at ? 0 : 1};
    if (at && sounds->listener.reach > 0)
        heard = listener_hear(&sounds->listener, fixed_to_float(at->x), fixed_to_float(at->z));
    mixer_play(sounds->mixer, &(VoiceDesc){load_named(sounds, name, &sounds->errors), at ? BUS_WORLD : BUS_INTERFACE,
                                           heard.gain, .pan = heard.pan});
}

void sounds_play_speech(Sounds *sounds, const char *name) {
    if (sounds)
        soundtrack_speak(&sounds->soundtrack, name, sounds->language, sounds->is_guest ? &(Diag){0} : &sounds->errors);
}

bool sounds_is_speaking(const Sounds *sounds) {
    return sounds && soundtrack_is_speaking(&sounds->soundtrack);
}

static void choose_playlist(Sounds *sounds, AudioKind kind, const char *name) {
    if (sounds) soundtrack_choose(&sounds->soundtrack, kind, name, sounds->is_guest ? &(Diag){0} : &sounds->errors);
}

void sounds_play_music(Sounds *sounds, const char *name) {
    choose_playlist(sounds, AUDIO_MUSIC, name);
}

void sounds_play_ambience(Sounds *sounds, const char *name) {
    choose_playlist(sounds, AUDIO_AMBIENCE, name);
}

void sounds_end_match(Sounds *sounds) {
    sounds_play_speech(sounds, "");
    sounds_play_music(sounds, "");
    sounds_play_ambience(sounds, "");
    if (sounds) sounds->heat = 0;
}

static Mood follow_mood(Sounds *sounds) {
    int64_t now = mixer_clock(sounds->mixer);
    sounds->heat = fmaxf(fminf(sounds->heat, MOST_HEAT) - (float)(now - sounds->cooled_at) / MIXER_RATE, 0);
    sounds->cooled_at = now;
    sounds->in_battle = sounds->heat > (sounds->in_battle ? 0 : BATTLE_HEAT);
    if (!sounds->in_match) return MOOD_MENU;
    return sounds->in_battle ? MOOD_BATTLE : MOOD_CALM;
}

bool sounds_step(Sounds *sounds, const char *language, Diag *errors) {
    if (!sounds) return false;
    (void)snprintf(sounds->language, sizeof sounds->language, "%s", language);
    soundtrack_step(&sounds->soundtrack, follow_mood(sounds), &sounds->errors);
    sounds->in_match = false;
    if (!sounds->errors.count) return false;
    bool is_new = strcmp(sounds->errors.text, sounds->last_errors.text) != 0;
    if (is_new) *errors = sounds->last_errors = sounds->errors;
    sounds->errors = (Diag){0};
    return is_new;
}

void sounds_mix(void *sounds, float *stereo, int frames) {
    mixer_mix(((Sounds *)sounds)->mixer, stereo, frames);
}
