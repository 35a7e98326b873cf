#include "support/scratch.h"

#include "os/file.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 8, READ_LIMIT = 64 << 20 };

typedef struct Scratch {
    Arena arena; /* first, so that a test can take its state for the arena */
    char *folder;
} Scratch;

int scratch_enter(void **state) {
    static Scratch scratch;
    const char *parent = getenv("TMPDIR");
    scratch.folder = arena_format(&scratch.arena, "%s/myriad-test-XXXXXX", parent ? parent : "/tmp");
    *state = &scratch;
    return mkdtemp(scratch.folder) ? chdir(scratch.folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    Scratch *scratch = *state;
    int failed = chdir("/") || nftw(scratch->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    arena_free(&scratch->arena);
    return failed;
}

void scratch_write(const char *path, const char *text) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char folder[256];
        (void)snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        (void)mkdir(folder, S_IRWXU);
    }
    FILE *stream = fopen(path, "wb");
    assert_non_null(stream);
    assert_true(fputs(text, stream) >= 0);
    assert_int_equal(fclose(stream), 0);
}

char *scratch_read(Arena *arena, const char *path) {
    FileContents contents = {0};
    Diag diag = {0};
    if (!file_read(arena, path, READ_LIMIT, &contents, &diag)) fail_msg("%s", diag.text);
    return contents.bytes;
}

int scratch_count(void) {
    Arena arena = {0};
    FolderList list;
    assert_true(folder_list(&arena, ".", &list, &(Diag){0}));
    arena_free(&arena);
    return list.count;
}
