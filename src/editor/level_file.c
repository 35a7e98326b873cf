#include "editor/level_file.h"

#include "os/file.h"

/* A version that no undo step has. */
#define NO_VERSION UINT32_MAX

static const char *autosave_path(Arena *arena, const char *path) {
    return arena_format(arena, "%s.autosave", path);
}

static bool same_text(TextFile known, const char *text, size_t size) {
    return known.text && known.size == size && !memcmp(known.text, text, size);
}

static Document *read_document(Arena *arena, const char *path, TextFile *text, Diag *diag) {
    FileContents contents;
    if (!file_read(arena, path, TEXT_MAX_SIZE, &contents, diag)) return NULL;
    *text = (TextFile){.text = contents.bytes, .size = contents.size};
    return document_parse(path, contents.bytes, contents.size, diag);
}

/* An autosave that came with a stranger's level may be a link to anywhere, and is then not read. */
static bool find_autosave(LevelFile *file, Arena *scratch, Diag *diag) {
    const char *path = autosave_path(scratch, file->path);
    if (!file_size(path, &(size_t){0}) || !file_is_within(path, path_folder(scratch, path))) return true;
    TextFile text = {0};
    file->recovered = read_document(scratch, path, &text, diag);
    if (!file->recovered)
        return diag_error(diag, (Where){.file = path}, "fix or remove this autosave to open the level");
    file->has_autosave = true;
    if (same_text(file->on_disk, text.text, text.size)) level_file_drop_recovered(file);
    return true;
}

bool level_file_open(LevelFile *file, const LevelFileDesc *desc, Diag *diag) {
    *file = (LevelFile){0};
    file->path = arena_format(&file->arena, "%s", desc->path);
    Arena scratch = {0};
    if (file_exists(desc->path))
        file->document = read_document(&file->disk_arena, desc->path, &file->on_disk, diag);
    else if (desc->template_path)
        file->document = read_document(&scratch, desc->template_path, &(TextFile){0}, diag);
    else
        file->document = document_blank(desc->width, desc->depth);
    bool opened = file->document && find_autosave(file, &scratch, diag);
    arena_free(&scratch);
    return opened;
}

void level_file_close(LevelFile *file) {
    document_free(file->document);
    document_free(file->recovered);
    arena_free(&file->disk_arena);
    arena_free(&file->arena);
    *file = (LevelFile){0};
}

static void remove_autosave(LevelFile *file) {
    Arena scratch = {0};
    if (file->has_autosave) (void)remove(autosave_path(&scratch, file->path));
    file->has_autosave = false;
    arena_free(&scratch);
}

void level_file_accept_recovered(LevelFile *file) {
    document_free(file->document);
    file->document = file->recovered;
    file->recovered = NULL;
    file->saved_version = NO_VERSION;
}

void level_file_drop_recovered(LevelFile *file) {
    document_free(file->recovered);
    file->recovered = NULL;
    remove_autosave(file);
}

bool level_file_is_unsaved(const LevelFile *file) {
    return document_version(file->document) != file->saved_version;
}

bool level_file_would_overwrite(const LevelFile *file, const char *path) {
    if (!file_size(path, &(size_t){0})) return false;
    Arena scratch = {0};
    FileContents contents;
    bool seen = file_read(&scratch, path, TEXT_MAX_SIZE, &contents, &(Diag){0}) &&
                same_text(file->on_disk, contents.bytes, contents.size);
    arena_free(&scratch);
    return !seen;
}

bool level_file_save(LevelFile *file, const char *path, Diag *diag) {
    Arena arena = {0};
    TextFile text = {0};
    document_commit(file->document);
    text.text = document_text(&arena, file->document, &text.size);
    if (!file_replace(path, text.text, text.size, diag)) {
        arena_free(&arena);
        return false;
    }
    arena_free(&file->disk_arena);
    file->disk_arena = arena;
    file->on_disk = text;
    level_file_discard(file);
    if (strcmp(path, file->path) != 0) file->path = arena_format(&file->arena, "%s", path);
    return true;
}

bool level_file_autosave(LevelFile *file, Diag *diag) {
    uint32_t version = document_version(file->document);
    if (file->recovered || file->document->step_is_open) return true;
    if (!level_file_is_unsaved(file)) remove_autosave(file);
    if (!level_file_is_unsaved(file) || (file->has_autosave && version == file->autosaved_version)) return true;

    Arena scratch = {0};
    size_t size;
    const char *text = document_text(&scratch, file->document, &size);
    const char *autosave = autosave_path(&scratch, file->path);
    /* By way of a fresh name, since file_replace alone would write through a link. */
    const char *fresh = arena_format(&scratch, "%s.new", autosave);
    (void)remove(fresh);
    bool written = file_replace(fresh, text, size, diag) && file_rename(fresh, autosave, diag);
    arena_free(&scratch);
    file->has_autosave |= written;
    if (written) file->autosaved_version = version;
    return written;
}

void level_file_discard(LevelFile *file) {
    file->saved_version = document_version(file->document);
    remove_autosave(file);
}
