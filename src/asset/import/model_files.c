#include "asset/import/importer.h"
#include "base/bytes.h"
#include "base/fixed.h"
#include "os/game_folder.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Files are cached, since Assimp opens each several times. */
struct CachedFile {
    const char *path;
    FileContents contents;
    const char *refusal; /* why it was not read, or NULL */
    CachedFile *older;
};

typedef struct MemoryFile {
    struct aiFile callbacks;
    FileContents contents;
    size_t at;
} MemoryFile;

static const char MISSING[] = "there is no such file";

static const char *read_guarded(ModelFiles *files, const char *path, FileContents *contents) {
    const size_t room = ((size_t)MODEL_MAX_MEGABYTES << 20) - files->size;
    size_t size;
    if (!file_exists(path)) return MISSING;
    if (files->root && !file_is_within(path, files->root)) return "it lies outside the game's folder";
    if (!file_size(path, &size)) return "it is not a plain file";
    if (size > room)
        return arena_format(files->scratch, "a model's files may hold at most %d MB together", MODEL_MAX_MEGABYTES);
    if (!file_read(files->scratch, path, room, contents, &(Diag){0})) return "the system will not let it be read";
    files->size += contents->size;
    return NULL;
}

static const CachedFile *read_cached(ModelFiles *files, const char *path) {
    for (const CachedFile *cached = files->newest; cached; cached = cached->older)
        if (strcmp(cached->path, path) == 0) return cached;
    CachedFile *cached = ARENA_NEW(files->scratch, CachedFile);
    cached->path = arena_format(files->scratch, "%s", path);
    cached->refusal = read_guarded(files, path, &cached->contents);
    cached->older = files->newest;
    return files->newest = cached;
}

/* With a URL's escapes undone, and Windows's backslashes turned. */
static const char *unescaped_path(Arena *arena, const char *name) {
    char *plain = arena_format(arena, "%s", name);
    char *next = plain;
    for (; *name; name++, next++) {
        *next = *name;
        if (*name == '\\') *next = '/';
        if (*name != '%' || !isxdigit((unsigned char)name[1]) || !isxdigit((unsigned char)name[2])) continue;
        *next = (char)strtol((char[]){name[1], name[2], 0}, NULL, 16);
        name += 2;
    }
    *next = 0;
    return plain;
}

static const char *beside_model(const ModelFiles *files, const char *name) {
    int folder_size = name[0] == '/' ? 0 : (int)(path_name(files->path) - files->path);
    return arena_format(files->scratch, "%.*s%s", folder_size, files->path, name);
}

/* Windows finds a file whatever the case of its name, and models that were made there count on it. */
static const char *in_its_own_case(Arena *arena, const char *path) {
    const char *name = path_name(path);
    const char *folder = arena_format(arena, "%.*s", (int)(name - path), path);
    FolderList list = {0};
    if (!file_exists(path)) folder_list(arena, folder[0] ? folder : ".", &list, &(Diag){0});
    for (int32_t i = 0; i < list.count; i++)
        if (span_is(span_of(list.names[i]), name)) return arena_format(arena, "%s%s", folder, list.names[i]);
    return path;
}

static const char *explained(const ModelFiles *files, const char *path, const char *refusal) {
    if (refusal != MISSING) return refusal;
    const GameFolder beside = {.own = path_folder(files->scratch, files->path)};
    return arena_format(files->scratch, "%s%s", MISSING,
                        game_folder_suggest(files->scratch, &beside, path_name(path)).text);
}

const char *model_files_read(ModelFiles *files, const char *name, FileContents *contents) {
    const char *plain = unescaped_path(files->scratch, name);
    /* Some exporters keep the path that a file had on the artist's machine. */
    const char *const spellings[] = {name, plain, path_name(plain)};
    const char *refusal = MISSING;
    for (int i = 0; refusal && i < COUNT_OF(spellings); i++) {
        const CachedFile *cached =
            read_cached(files, in_its_own_case(files->scratch, beside_model(files, spellings[i])));
        *contents = cached->contents;
        if (refusal == MISSING || !cached->refusal) refusal = cached->refusal;
    }
    return explained(files, plain, refusal);
}

static size_t reader_read(struct aiFile *file, char *into, size_t size, size_t count) {
    MemoryFile *reader = (MemoryFile *)file;
    size_t left = size ? (reader->contents.size - reader->at) / size : 0;
    if (count > left) count = left;
    if (count) memcpy(into, reader->contents.bytes + reader->at, size * count);
    reader->at += size * count;
    return count;
}

static size_t reader_tell(struct aiFile *file) {
    return ((MemoryFile *)file)->at;
}

static size_t reader_size(struct aiFile *file) {
    return ((MemoryFile *)file)->contents.size;
}

/* An offset backward comes as a number that wraps round. */
static enum aiReturn reader_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    MemoryFile *reader = (MemoryFile *)file;
    if (origin != aiOrigin_SET) offset += origin == aiOrigin_CUR ? reader->at : reader->contents.size;
    if (offset > reader->contents.size) return aiReturn_FAILURE;
    reader->at = offset;
    return aiReturn_SUCCESS;
}

static const FileContents *contents_for_assimp(ModelFiles *files, const char *path) {
    if (strcmp(path, files->path) == 0) return &files->rewritten;
    if (files->added.size && strcmp(path_name(path), GLTF_ADDED_BUFFER) == 0) return &files->added;
    const CachedFile *cached = read_cached(files, path);
    if (cached->refusal == MISSING) cached = read_cached(files, unescaped_path(files->scratch, path));
    return cached->refusal ? NULL : &cached->contents;
}

static struct aiFile *reader_open(struct aiFileIO *system, const char *path, const char *mode) {
    ModelFiles *files = (ModelFiles *)(void *)system->UserData;
    const FileContents *contents = mode[0] == 'r' ? contents_for_assimp(files, path) : NULL;
    if (!contents) return NULL;
    MemoryFile *reader = ARENA_NEW(files->scratch, MemoryFile);
    *reader = (MemoryFile){
        {.ReadProc = reader_read, .TellProc = reader_tell, .FileSizeProc = reader_size, .SeekProc = reader_seek},
        .contents = *contents};
    return &reader->callbacks;
}

static void reader_close(struct aiFileIO *system, struct aiFile *file) {
    (void)system;
    (void)file;
}

/* Assimp tries several places for a file, so one that is missing counts only if no other was found. Of those that it
 * can do without, only an OBJ's materials are worth a word. */
static const CachedFile *first_unreadable(const ModelFiles *files, const CachedFile *own, bool imported) {
    const CachedFile *missing = NULL;
    bool found = false;
    for (const CachedFile *cached = files->newest; cached != own; cached = cached->older) {
        if (cached->refusal && cached->refusal != MISSING) return cached;
        if (cached->refusal && (!imported || strstr(path_name(cached->path), ".mtl"))) missing = cached;
        found |= !cached->refusal;
    }
    return found ? NULL : missing;
}

static int64_t count_triangles(const struct aiScene *scene) {
    int64_t count = 0;
    for (unsigned i = 0; i < scene->mNumMeshes; i++)
        for (unsigned face = 0; face < scene->mMeshes[i]->mNumFaces; face++) {
            unsigned corners = scene->mMeshes[i]->mFaces[face].mNumIndices;
            count += corners > 2 ? corners - 2 : 0;
        }
    return count;
}

/* Assimp takes an FBX's textures only from RelativeFilename, which some exporters of the text form leave out. */
static FileContents with_relative_file_names(const ModelFiles *files, FileContents contents) {
    static const char GIVEN[] = "FileName:";
    static const char WANTED[] = "RelativeFilename:";
    const char *text = contents.bytes;
    bool is_text_fbx = path_has_extension(files->path, ".fbx") && strlen(text) == contents.size;
    if (!is_text_fbx || strstr(text, WANTED)) return contents;
    ByteWriter renamed = {.arena = files->scratch};
    for (const char *key; (key = strstr(text, GIVEN)); text = key + strlen(GIVEN)) {
        bytes_put(&renamed, text, (size_t)(key - text));
        bytes_put(&renamed, WANTED, strlen(WANTED));
    }
    bytes_put(&renamed, text, strlen(text) + 1);
    return (FileContents){(char *)renamed.bytes, renamed.size - 1};
}

const struct aiScene *model_files_import(ModelFiles *files) {
    Where where = {.file = files->path};
    const CachedFile *own = read_cached(files, files->path);
    if (own->refusal) {
        diag_error(files->diag, where, "cannot read the model: %s", own->refusal);
        return NULL;
    }
    files->rewritten = with_relative_file_names(files, own->contents);
    if (!gltf_rewrite(files, &files->rewritten, &files->added)) return NULL;
    struct aiFileIO system = {reader_open, reader_close, (char *)files};
    struct aiPropertyStore *properties = aiCreatePropertyStore();
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, !files->for_retargeting);
    const struct aiScene *scene =
        aiImportFileExWithProperties(files->path, aiProcess_ValidateDataStructure, &system, properties);
    aiReleasePropertyStore(properties);
    const CachedFile *lacking = first_unreadable(files, own, scene != NULL);
    if (lacking)
        diag_error(files->diag, where, "cannot read the model's file %s: %s", lacking->path,
                   explained(files, lacking->path, lacking->refusal));
    else if (!scene && path_has_extension(files->path, BLENDER_EXTENSION))
        diag_error(files->diag, where, "cannot read the model; export it from Blender as glTF (%s)",
                   aiGetErrorString());
    else if (!scene)
        diag_error(files->diag, where, "cannot read the model: %s", aiGetErrorString());
    if (!scene) return NULL;
    if (count_triangles(scene) > MODEL_MAX_TRIANGLES) {
        diag_error(files->diag, where, "the model has more than %d triangles", MODEL_MAX_TRIANGLES);
        aiReleaseImport(scene);
        return NULL;
    }
    scene = aiApplyPostProcessing(scene, aiProcess_Triangulate);
    if (!scene) diag_error(files->diag, where, "the model's polygons cannot be cut into triangles");
    return scene;
}
