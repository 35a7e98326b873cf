/* A game's virtual file system: the files in its own folder, laid over those of the game that it builds on. Every path
 * that a game's file names is looked up here, so that none can lead outside. */
#pragma once

#include "os/file.h"

/* The file that makes a folder a game's. */
#define MANIFEST_NAME "myriad.game"

/* With only `own` set, a GameFolder confines paths to any one folder. */
typedef struct GameFolder {
    const char *own;
    const char *base;            /* NULL for a game that starts from nothing */
    const char *const *left_out; /* files and subfolders of the base that the game does without */
    int32_t left_out_count;
    bool from_server; /* it holds a match's art, which no importer may be given */
} GameFolder;

/* A plain file, known to lie inside one of the two folders. */
typedef struct GameFile {
    const char *inner; /* its path in the game */
    const char *name;  /* the last part of `inner` */
    const char *path;  /* to open it by */
    const char *root;  /* the GameFolder's `own` or `base` */
} GameFile;

typedef struct GameFiles {
    GameFile *items;
    int32_t count;
} GameFiles;

/* The folder's name as messages give it. */
static inline const char *game_folder_title(const GameFolder *game) {
    return span_is(span_of(game->own), ".") ? "this folder" : game->own;
}

/* Whether the path is not absolute and has no `..`. Looks at the text alone. */
bool path_stays_inside(const char *path);

/* Whether anything has that path, even what game_folder_find would refuse. */
bool game_folder_has(const GameFolder *game, const char *path);

/* Refuses an absolute path, `..`, a link that leads outside, and all but a plain file. For a missing file it suggests
 * another. The error is put at `asked`, the place that names the path, which may be NOWHERE. */
bool game_folder_find(Arena *arena, const GameFolder *game, const char *path, Where asked, GameFile *file, Diag *diag);

/* The end of a message about a missing file: "; did you mean `models/tank.glb`?", or nothing. */
Phrase game_folder_suggest(Arena *arena, const GameFolder *game, const char *path);

/* The files in a subfolder of both folders, sorted by name, whose names end with `extension` in any case. NULL takes
 * all, and the subfolder "" is the top. A missing subfolder is empty. What is refused is reported and left out. */
GameFiles game_folder_list(Arena *arena, const GameFolder *game, const char *subfolder, const char *extension,
                           Diag *diag);

/* As game_folder_list, but every file at any depth, sorted by path. It passes over the folders of other games. */
GameFiles game_folder_walk(Arena *arena, const GameFolder *game, Diag *diag);
GameFiles game_folder_walk_under(Arena *arena, const GameFolder *game, const char *subfolder, Diag *diag);

/* Lists, and reads files of at most `limit` bytes: first the base's, then the game's own. After an error, `texts` still
 * holds all that could be read. */
bool game_folder_read_texts(Arena *arena, const GameFolder *game, const char *subfolder, const char *extension,
                            size_t limit, TextFiles *texts, Diag *diag);
