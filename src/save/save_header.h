/* The header of a saved game or a replay. It is small and uncompressed, and holds all that a menu shows of the file. */
#pragma once

#include "base/archive.h"
#include "match/match.h"

enum { SAVE_HEADER_TEXT_SIZE = LEVEL_MAX_TITLE + 1, SAVE_HEADER_MAX_BYTES = 4096 };

typedef struct SaveHeader {
    char title[SAVE_HEADER_TEXT_SIZE]; /* the level's; it may be empty */
    char game[SAVE_HEADER_TEXT_SIZE];
    int32_t tick;      /* of a replay, its first */
    int32_t player;    /* who was playing, or SPECTATOR */
    int32_t revision;  /* the SIM_REVISION of whatever wrote it */
    Fixed camera[3];   /* x, z and distance, in a save from before ClientState; otherwise all 0. Not validated */
    uint64_t match_id; /* the same in all files of a match that was played in a window; otherwise 0 */
} SaveHeader;

SaveHeader save_header_of(const Match *match, int player);
/* Copies a text, cut to fit between two characters. NULL, or text that is unsafe to show, leaves the field empty. */
void save_header_set_text(char field[SAVE_HEADER_TEXT_SIZE], const char *text);

/* Writes the start of a file of that format. */
void save_header_write(const SaveHeader *header, const Format *format, ByteWriter *writer);
/* Reads the header from the front of `file`, of which the first SAVE_HEADER_MAX_BYTES are enough. */
bool save_header_take(Bytes *file, const Format *format, SaveHeader *header, Diag *diag);
/* As save_header_take, reading no more of the file than that. */
bool save_header_read_file(const char *path, const Format *format, SaveHeader *header, Diag *diag);
