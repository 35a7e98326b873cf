/* A profile's file: a heading with the version and a checksum, and then the text that script/profile.h describes. A
 * file that cannot be read is never written over. See docs/campaigns.md. */
#pragma once

#include "os/file.h"

#define PROFILE_EXTENSION ".profile"

typedef enum ProfileStatus {
    PROFILE_MISSING,
    PROFILE_GOOD,
    PROFILE_DAMAGED,
    PROFILE_REFUSED, /* it may be sound: it is from a newer Myriad, or the system would not read it */
} ProfileStatus;

/* `text` is empty unless the file is good. Only the last two statuses come with an error. */
ProfileStatus profile_file_read(Arena *arena, const char *path, const char **text, Diag *diag);

/* How a match's result goes into a file. */
typedef struct ProfileUpdate {
    const char *path;
    const char *base;    /* the profile that the changes apply to; NULL for what the file holds by then */
    const char *changes; /* from match_profile_changes */
    bool keeps_earlier;  /* a good file stays as it is */
} ProfileUpdate;

typedef struct ProfileOutcome {
    const char *text; /* the base with its changes; NULL if that could not be made */
    bool is_stored;   /* the file now holds that text */
} ProfileOutcome;

/* Writes atomically, and takes turns with other processes. A damaged file is first renamed to PATH.damaged, and a
 * refused one is an error. */
bool profile_file_update(Arena *arena, const ProfileUpdate *update, ProfileOutcome *outcome, Diag *diag);
