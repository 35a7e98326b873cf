/* A document and its files: the level, and beside it the autosave, which exists only while there is unsaved work. */
#pragma once

#include "editor/document.h"

typedef struct LevelFileDesc {
    const char *path;
    /* While `path` does not exist, the level begins as a copy of this one; or with none, blank at this size. */
    const char *template_path;
    int32_t width, depth;
} LevelFileDesc;

typedef struct LevelFile {
    Document *document;
    const char *path;
    /* The contents of an autosave that an earlier editor left behind. Until they are accepted or dropped, no other
     * autosave is written. */
    Document *recovered;

    /* The rest is the file's own. */
    Arena arena;
    Arena disk_arena;
    TextFile on_disk; /* the file as it was last read or written; with no text if there was none */
    uint32_t saved_version, autosaved_version;
    bool has_autosave;
} LevelFile;

/* Whether it succeeds or not, level_file_close must follow. */
bool level_file_open(LevelFile *file, const LevelFileDesc *desc, Diag *diag);
/* Leaves the autosave, so that work which nobody chose to discard is not lost. */
void level_file_close(LevelFile *file);

/* Replaces `document` by `recovered`, as unsaved work. */
void level_file_accept_recovered(LevelFile *file);
void level_file_drop_recovered(LevelFile *file);

bool level_file_is_unsaved(const LevelFile *file);
/* Whether saving to `path` would replace a text that this editor has not seen. */
bool level_file_would_overwrite(const LevelFile *file, const char *path);
/* From then on `path` is the file's. After a failure all is as it was, on the disk and here. */
bool level_file_save(LevelFile *file, const char *path, Diag *diag);
/* Brings the autosave up to date, or removes it if nothing is unsaved. */
bool level_file_autosave(LevelFile *file, Diag *diag);
/* The work no longer counts as unsaved, and the autosave goes. */
void level_file_discard(LevelFile *file);
