/* The browser's downloads and its file chooser. */
#include "cli/browser/browser.h"

#include <emscripten.h>

static struct {
    Arena arena;
    const char *path; /* NULL with none */
} chosen;

EM_JS(void, page_transfer_download, (const char *path), { Module.page.transfer.download(UTF8ToString(path)); })
EM_JS(void, page_transfer_choose, (const char *extension), { Module.page.transfer.choose(UTF8ToString(extension)); })

static const char *take_chosen(Arena *arena) {
    const char *path = chosen.path ? arena_format(arena, "%s", chosen.path) : NULL;
    chosen.path = NULL;
    arena_free(&chosen.arena);
    return path;
}

EMSCRIPTEN_KEEPALIVE void transfer_receive(const char *path) {
    chosen.path = arena_format(&chosen.arena, "%s", path);
}

const FileTransfer BROWSER_TRANSFER = {page_transfer_download, page_transfer_choose, take_chosen};
