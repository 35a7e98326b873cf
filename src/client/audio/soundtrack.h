/* All that is streamed: the music and the ambience, each a playlist whose tracks cross-fade, and spoken dialogue. */
#pragma once

#include "audio/mixer.h"
#include "client/packs/deferred_files.h"
#include "os/watch.h"
#include "project/audio_files.h"

typedef struct Playlist {
    Bus bus;
    AudioFiles tracks; /* those of the stream that plays */
    StreamId stream;
    FileStamp stamp;    /* of that stream's file */
    float fade_seconds; /* before its end, when the next one starts */
    int64_t started_at; /* by mixer_clock */
} Playlist;

typedef struct TrackHistory {
    int32_t last_turn; /* 0 if it has not played */
    bool broken;
} TrackHistory;

enum { SOUNDTRACK_NAME_SIZE = 256 };

typedef struct Soundtrack {
    Mixer *mixer;
    GameFolder game;
    DeferredFetcher *fetch; /* NULL where every file is at hand */

    Arena listing; /* of the next two, which a reload makes anew */
    AudioFiles files;
    TrackHistory *history; /* beside `files` */
    int32_t turn;

    Playlist music, ambience;
    /* What a script has asked for. Empty leaves the choice to the mood, and `none` is silence. */
    char music_name[SOUNDTRACK_NAME_SIZE], ambience_name[SOUNDTRACK_NAME_SIZE];
    const AudioFile *coming_speech; /* asked for, and not yet at hand */
    StreamId speech;
} Soundtrack;

Soundtrack soundtrack_make(Mixer *mixer, const GameFolder *game);
/* Lists the game's files, at first and whenever they change. A track whose file is as it was plays on. */
void soundtrack_list(Soundtrack *soundtrack, Diag *errors);
void soundtrack_free(Soundtrack *soundtrack);

/* `kind` is AUDIO_MUSIC or AUDIO_AMBIENCE. A name that the game lacks is reported, and counts as an empty one. */
void soundtrack_choose(Soundtrack *soundtrack, AudioKind kind, const char *name, Diag *errors);
/* Breaks off the last speech. It takes the file in the folder of `language` if there is one. An empty name is none. */
void soundtrack_speak(Soundtrack *soundtrack, const char *name, const char *language, Diag *errors);
bool soundtrack_is_speaking(const Soundtrack *soundtrack);

/* Once every frame. A track that cannot be opened is reported once, and then passed over. */
void soundtrack_step(Soundtrack *soundtrack, Mood mood, Diag *errors);
