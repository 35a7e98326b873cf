/* Which of a game's files are audio, and the names that they are played by. The client, `check` and `pack` all go by
 * this list. docs/sound.md has the folders. */
#pragma once

#include "os/game_folder.h"
#include "rules/rules.h"

/* One for each folder. The first two are decoded whole, and the rest as they play. */
typedef enum AudioKind { AUDIO_SOUND, AUDIO_VOICE, AUDIO_SPEECH, AUDIO_MUSIC, AUDIO_AMBIENCE, AUDIO_KINDS } AudioKind;

static inline bool audio_is_streamed(AudioKind kind) {
    return kind >= AUDIO_SPEECH;
}

/* The playlists that play unasked. */
typedef enum Mood { MOOD_MENU, MOOD_CALM, MOOD_BATTLE, MOOD_COUNT } Mood;
extern const char *const MOOD_NAMES[MOOD_COUNT];

/* What a unit's voice answers. The name of each file of a voice starts with one of these. */
typedef enum Utterance { UTTER_SELECT, UTTER_ORDER, UTTER_ATTACK, UTTER_READY, UTTERANCE_COUNT } Utterance;
extern const char *const UTTERANCE_NAMES[UTTERANCE_COUNT];

typedef struct AudioFile {
    GameFile file;
    AudioKind kind;
    /* A sound's or a speech's path in its kind's folder, less the extension. For the other kinds, the subfolder that
     * it shares with the rest of its voice or playlist, which is empty at the top. */
    const char *name;
    Utterance utterance; /* of a voice's file; UTTERANCE_COUNT if its name starts with none */
} AudioFile;

typedef struct AudioFiles {
    const AudioFile *items; /* by kind, then name, then path */
    int32_t count;
} AudioFiles;

/* The game's own files of a name replace all its base's of that name, and its own music for any mood replaces all its
 * base's moods. What game_folder_find would refuse is reported and left out. */
AudioFiles audio_files_list(Arena *arena, const GameFolder *game, Diag *diag);
/* The files of that kind and name, in any case. */
AudioFiles audio_files_named(AudioFiles files, AudioKind kind, const char *name);
/* Reports that there are none, and suggests another name. Returns false. */
bool audio_files_report_missing(AudioFiles files, AudioKind kind, const char *name, Where asked, Diag *diag);

/* Reports a voice's file that has a name by which it would never be played. */
bool audio_file_check_name(const AudioFile *file, Diag *diag);
/* Reports each voice that the game's own rules name and it lacks. It may do without those that its base's name. */
void audio_files_check_voices(AudioFiles files, const Rules *rules, const GameFolder *game, Diag *diag);
