/* Replay recording: writes the turns and periodic saves as a match is played. Compression and writing happen on another
 * thread, and the file is at most a second or so behind. An older file of that name stays until the new one can be
 * played. */
#pragma once

#include "save/save_header.h"

typedef struct Recorder Recorder;

/* Records from the match's present tick. The match may be a replica. NULL when the file cannot be made. */
Recorder *recorder_start(const char *path, const SaveHeader *header, const Match *match, Diag *diag);
/* As recorder_start, for a server. Its replay is shared, so it holds no bot's or helper's source or state. */
Recorder *recorder_start_without_bots(const char *path, const SaveHeader *header, const Match *match, Diag *diag);
/* Call after each tick, with the turn that was played. */
void recorder_add_turn(Recorder *recorder, const Match *match, Turn turn);
/* Call after anything but a turn has changed the match, as match_jump and match_reload_scripts do. */
void recorder_jump(Recorder *recorder, const Match *match);
/* As recorder_jump, for a match that has other rules now. */
void recorder_change_rules(Recorder *recorder, const Match *match);
/* Once a write has failed the rest is dropped, and recorder_finish says why. */
bool recorder_has_failed(const Recorder *recorder);
/* Ends the file and frees the recorder. Given no recorder, it does nothing. */
bool recorder_finish(Recorder *recorder, const Match *match, Diag *diag);
