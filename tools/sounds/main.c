/* Writes a game's sounds, voices, music and ambience: make_sounds game */
#include "asset/track.h"
#include "base/fixed.h"
#include "os/file.h"
#include "score.h"
#include "speech.h"
#include "synth.h"

#include <sndfile.h>
#include <string.h>

static const TrackEncoding MUSIC = {2, 48000, 10};
static const TrackEncoding VOICE = {1, 28000, 10};

typedef struct Job {
    const char *game, *wanted;
    Diag diag;
} Job;

/* NULL if that file was not asked for. */
static const char *path_of(Arena *arena, Job *job, const char *inner) {
    const char *path = path_join(arena, job->game, inner);
    return !strncmp(inner, job->wanted, strlen(job->wanted)) && folder_make_for(path, &job->diag) ? path : NULL;
}

static void write_effect(Job *job, const Recipe *recipe) {
    SCOPED Arena scratch = {0};
    const char *path = path_of(&scratch, job, arena_format(&scratch, "sounds/%s.wav", recipe->name));
    if (!path) return;
    Samples samples = synth_render(&scratch, recipe);
    SF_INFO format = {.samplerate = SYNTH_RATE, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &format);
    bool written = file && sf_write_short(file, samples.values, samples.count) == samples.count;
    if (!file || sf_close(file) || !written) diag_error(&job->diag, (Where){.file = path}, "cannot write the file");
}

typedef struct Playback {
    Loop audio;
    int32_t at;
} Playback;

static int read_playback(void *self, float *stereo, int frames) {
    Playback *playback = self;
    int count = int_min(frames, playback->audio.count - playback->at);
    memcpy(stereo, playback->audio.frames + playback->at, (size_t)count * sizeof *playback->audio.frames);
    playback->at += count;
    return count;
}

static bool rewind_playback(void *self) {
    ((Playback *)self)->at = 0;
    return true;
}

static void write_opus(Arena *arena, Job *job, const char *path, Loop audio, TrackEncoding encoding) {
    static const TrackCodec PLAYBACK = {read_playback, .rewind = rewind_playback};
    Track track = {&PLAYBACK, &(Playback){audio, 0}, audio.count, MUSIC_RATE, 2, .loops = encoding.channels == 2};
    Bytes file = track_encode(arena, &track, encoding);
    file_replace(path, file.at, file.size, &job->diag);
}

static void write_score(Job *job, const Score *score) {
    SCOPED Arena scratch = {0};
    const char *path = path_of(&scratch, job, arena_format(&scratch, "%s.opus", score->name));
    Loop audio;
    if (path && score_render(&scratch, score, &audio, &job->diag)) write_opus(&scratch, job, path, audio, MUSIC);
}

static void write_line(Job *job, const Speaker *speaker, const SpokenLine *line) {
    SCOPED Arena scratch = {0};
    const char *path = path_of(&scratch, job, arena_format(&scratch, "voices/%s/%s.opus", speaker->name, line->name));
    Loop audio;
    if (path && speech_render(&scratch, speaker, line, &audio, &job->diag))
        write_opus(&scratch, job, path, audio, VOICE);
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3 || argv[1][0] == '-') {
        (void)fputs("Usage: make_sounds GAME [START]\n"
                    "Writes the audio into a game's folder: all of it, or the files whose paths have that start.\n",
                    stderr);
        return 2;
    }
    Job job = {argv[1], .wanted = argc > 2 ? argv[2] : ""};
    for (int i = 0; i < RECIPE_COUNT; i++) write_effect(&job, &RECIPES[i]);
    for (int i = 0; i < SCORE_COUNT; i++) write_score(&job, &SCORES[i]);
    for (const Speaker *speaker = SPEAKERS; speaker < SPEAKERS + SPEAKER_COUNT; speaker++)
        for (int i = 0; i < SPEAKER_MAX_LINES && speaker->lines[i].name; i++)
            write_line(&job, speaker, &speaker->lines[i]);
    (void)fputs(job.diag.text, stderr);
    return job.diag.count > 0;
}
