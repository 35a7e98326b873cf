#include "client/audio/soundtrack.h"

#include <math.h>
#include <string.h>

#define CROSS_FADE_SECONDS 3.0F
/* A browser has this long to download the next track. */
#define PREFETCH_SECONDS 30.0F
#define SPEECH_BREAK_SECONDS 0.05F

/* A file that is damaged from its start would otherwise be opened again in every frame. */
enum { SHORTEST_TURN_FRAMES = MIXER_RATE / 2 };

Soundtrack soundtrack_make(Mixer *mixer, const GameFolder *game) {
    return (Soundtrack){mixer, *game, .music.bus = BUS_MUSIC, .ambience.bus = BUS_AMBIENCE};
}

/* Gives a playlist its tracks in a new listing. Left with none, it starts afresh. */
static void carry_over(Playlist *playlist, AudioFiles files) {
    AudioFiles old = playlist->tracks;
    playlist->tracks = (AudioFiles){0};
    if (!old.count) return;
    AudioFiles tracks = audio_files_named(files, old.items->kind, old.items->name);
    for (int32_t i = 0; i < tracks.count && tracks.count == old.count; i++)
        if (file_stamp_equals(file_stamp(tracks.items[i].file.path), playlist->stamp)) playlist->tracks = tracks;
}

void soundtrack_list(Soundtrack *soundtrack, Diag *errors) {
    Arena old = soundtrack->listing;
    soundtrack->listing = (Arena){0};
    soundtrack->files = audio_files_list(&soundtrack->listing, &soundtrack->game, errors);
    soundtrack->history = ARENA_ARRAY(&soundtrack->listing, TrackHistory, soundtrack->files.count + 1);
    soundtrack->coming_speech = NULL;
    carry_over(&soundtrack->music, soundtrack->files);
    carry_over(&soundtrack->ambience, soundtrack->files);
    arena_free(&old);
}

void soundtrack_free(Soundtrack *soundtrack) {
    arena_free(&soundtrack->listing);
}

static bool is_silence(const char *name) {
    return span_is(span_of(name), "none");
}

void soundtrack_choose(Soundtrack *soundtrack, AudioKind kind, const char *name, Diag *errors) {
    char *chosen = kind == AUDIO_MUSIC ? soundtrack->music_name : soundtrack->ambience_name;
    if (*name && strcmp(chosen, name) != 0 && !is_silence(name) &&
        !audio_files_named(soundtrack->files, kind, name).count)
        audio_files_report_missing(soundtrack->files, kind, name, NOWHERE, errors);
    (void)snprintf(chosen, SOUNDTRACK_NAME_SIZE, "%s", name);
}

void soundtrack_speak(Soundtrack *soundtrack, const char *name, const char *language, Diag *errors) {
    SCOPED Arena scratch = {0};
    mixer_stop_stream(soundtrack->mixer, soundtrack->speech, SPEECH_BREAK_SECONDS);
    soundtrack->speech = 0;
    soundtrack->coming_speech = NULL;
    if (!*name) return;
    AudioFiles found =
        audio_files_named(soundtrack->files, AUDIO_SPEECH, arena_format(&scratch, "%s/%s", language, name));
    if (!found.count) found = audio_files_named(soundtrack->files, AUDIO_SPEECH, name);
    if (!found.count) audio_files_report_missing(soundtrack->files, AUDIO_SPEECH, name, NOWHERE, errors);
    soundtrack->coming_speech = found.items;
}

bool soundtrack_is_speaking(const Soundtrack *soundtrack) {
    return mixer_stream_seconds_left(soundtrack->mixer, soundtrack->speech) > 0;
}

static bool is_at_hand(const Soundtrack *soundtrack, const AudioFile *file) {
    return !soundtrack->fetch || deferred_file_ask(file->file.path, soundtrack->fetch);
}

static void start_speech(Soundtrack *soundtrack, Diag *errors) {
    const AudioFile *file = soundtrack->coming_speech;
    if (!file || !is_at_hand(soundtrack, file)) return;
    soundtrack->coming_speech = NULL;
    Track track;
    if (track_open(file->file.path, &track, errors))
        soundtrack->speech = mixer_start_stream(soundtrack->mixer, &track, BUS_SPEECH, 0);
}

static TrackHistory *history_of(const Soundtrack *soundtrack, const AudioFile *file) {
    return &soundtrack->history[file - soundtrack->files.items];
}

/* The track that has waited longest, so a playlist goes round in order, and goes on from where it was left. */
static const AudioFile *next_track(const Soundtrack *soundtrack, AudioFiles tracks) {
    const AudioFile *next = NULL;
    for (int32_t i = 0; i < tracks.count; i++) {
        const TrackHistory *history = history_of(soundtrack, &tracks.items[i]);
        if (!history->broken && (!next || history->last_turn < history_of(soundtrack, next)->last_turn))
            next = &tracks.items[i];
    }
    return next;
}

static void cross_fade(Soundtrack *soundtrack, Playlist *playlist, AudioFiles tracks, const AudioFile *file,
                       Diag *errors) {
    Mixer *mixer = soundtrack->mixer;
    Track track;
    bool opened = track_open(file->file.path, &track, errors);
    *history_of(soundtrack, file) = (TrackHistory){++soundtrack->turn, .broken = !opened};
    if (!opened) return;
    track.loops = tracks.count == 1;
    float own_fade = fminf(CROSS_FADE_SECONDS, (float)track.frames / (float)track.rate / 4);
    float left = mixer_stream_seconds_left(mixer, playlist->stream);
    float fade = left > 0 ? fminf(left, own_fade) : own_fade / 3;
    mixer_stop_stream(mixer, playlist->stream, fade);
    *playlist = (Playlist){playlist->bus,
                           tracks,
                           mixer_start_stream(mixer, &track, playlist->bus, fade),
                           file_stamp(file->file.path),
                           own_fade,
                           .started_at = mixer_clock(mixer)};
}

static void follow_playlist(Soundtrack *soundtrack, Playlist *playlist, AudioFiles tracks, Diag *errors) {
    Mixer *mixer = soundtrack->mixer;
    const AudioFile *next = next_track(soundtrack, tracks);
    if (!next) {
        mixer_stop_stream(mixer, playlist->stream, CROSS_FADE_SECONDS);
        *playlist = (Playlist){.bus = playlist->bus};
        return;
    }
    if (playlist->tracks.count && mixer_clock(mixer) < playlist->started_at + SHORTEST_TURN_FRAMES) return;
    float left = tracks.items == playlist->tracks.items ? mixer_stream_seconds_left(mixer, playlist->stream) : 0;
    if (left < PREFETCH_SECONDS && is_at_hand(soundtrack, next) && left <= playlist->fade_seconds)
        cross_fade(soundtrack, playlist, tracks, next, errors);
}

/* The first of these names that the game has files for. */
static AudioFiles first_playlist(const Soundtrack *soundtrack, AudioKind kind, const char *const *names, int count) {
    AudioFiles tracks = {0};
    for (int i = 0; i < count && !tracks.count && !(names[i] && is_silence(names[i])); i++)
        if (names[i]) tracks = audio_files_named(soundtrack->files, kind, names[i]);
    return tracks;
}

void soundtrack_step(Soundtrack *soundtrack, Mood mood, Diag *errors) {
    mixer_sweep(soundtrack->mixer);
    /* Nothing is opened or downloaded until a speaker plays. */
    if (!mixer_clock(soundtrack->mixer)) return;
    const char *music[] = {*soundtrack->music_name ? soundtrack->music_name : NULL, MOOD_NAMES[mood], "",
                           MOOD_NAMES[MOOD_CALM]};
    const char *ambience[] = {*soundtrack->ambience_name ? soundtrack->ambience_name : NULL,
                              mood == MOOD_MENU ? NULL : ""};
    start_speech(soundtrack, errors);
    follow_playlist(soundtrack, &soundtrack->music, first_playlist(soundtrack, AUDIO_MUSIC, music, COUNT_OF(music)),
                    errors);
    follow_playlist(soundtrack, &soundtrack->ambience,
                    first_playlist(soundtrack, AUDIO_AMBIENCE, ambience, COUNT_OF(ambience)), errors);
}
