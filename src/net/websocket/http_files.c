/* A body goes one part for each turn of the event loop, so no download holds up the match on the same thread. */
#include "net/websocket/http_files.h"

#include "os/game_folder.h"

#include <inttypes.h>
#include <string.h>

/* The rest of the sockets are kept for players. */
enum { MAX_DOWNLOADS = MAX_SOCKETS / 4 };
enum { PART_BYTES = 32 << 10, HEAD_BYTES = 1024, STALLED_SECONDS = 30 };

#define FRONT_PAGE "index.html"
#define PLAIN_TEXT "text/plain; charset=utf-8"

static const char NO_CLIENT[] = "This is a Myriad match. To join it, start Myriad, choose Multiplayer and paste this "
                                "page's address;\nor run `myriad join ADDRESS`.\n\n"
                                "It can be played in a browser once the host has built the browser client, with "
                                "`make web`.\n";

static const struct {
    const char *extension, *type;
} TYPES[] = {{".html", "text/html; charset=utf-8"},
             {".js", "text/javascript"},
             {".css", "text/css"},
             {".wasm", "application/wasm"},
             {".png", "image/png"},
             {".svg", "image/svg+xml"},
             {".txt", PLAIN_TEXT}};

typedef struct Reply {
    unsigned status;
    const char *type;
    const char *text; /* the body, unless that is a file */
    const char *path;
    size_t size;
    const char *encoding, *tag; /* either may be NULL */
} Reply;

static Reply text_reply(unsigned status, const char *text) {
    return (Reply){status, PLAIN_TEXT, text, .size = strlen(text)};
}

static const char *type_of(const char *name) {
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (path_has_extension(name, TYPES[i].extension)) return TYPES[i].type;
    return "application/octet-stream";
}

/* Empty if the request lacks it. */
static const char *header_of(Arena *arena, struct lws *socket, enum lws_token_indexes token) {
    int room = lws_hdr_total_length(socket, token) + 1;
    char *value = ARENA_ARRAY(arena, char, room);
    return lws_hdr_copy(socket, value, room, token) > 0 ? value : "";
}

/* `gzip;q=0` is a refusal. */
static bool accepts_gzip(const char *encodings) {
    const char *entry = strstr(encodings, "gzip");
    if (!entry) return false;
    size_t size = strcspn(entry, ",");
    return strcspn(entry, "=") >= size || strcspn(entry, "123456789") < size;
}

static bool find(Arena *arena, const HttpFiles *files, const char *name, GameFile *file) {
    const GameFolder root = {.own = files->folder};
    bool hidden = name[0] == '.' || strstr(name, "/.");
    return files->folder && !hidden && game_folder_has(&root, name) &&
           game_folder_find(arena, &root, name, NOWHERE, file, &(Diag){0});
}

static Reply reply_to(Arena *arena, const HttpFiles *files, struct lws *socket, const char *uri) {
    const char *name = !strcmp(uri, "/") ? FRONT_PAGE : uri + (uri[0] == '/');
    GameFile file;
    GameFile gzipped;
    if (!find(arena, files, name, &file))
        return !strcmp(uri, "/") ? text_reply(HTTP_STATUS_OK, NO_CLIENT)
                                 : text_reply(HTTP_STATUS_NOT_FOUND, "There is no such file.\n");
    if (files->downloads >= MAX_DOWNLOADS)
        return text_reply(HTTP_STATUS_SERVICE_UNAVAILABLE, "Too many are downloading; try again in a moment.\n");

    Reply reply = {HTTP_STATUS_OK, type_of(name), .path = file.path};
    if (accepts_gzip(header_of(arena, socket, WSI_TOKEN_HTTP_ACCEPT_ENCODING)) &&
        find(arena, files, arena_format(arena, "%s.gz", name), &gzipped) &&
        file_changed_ns(gzipped.path) >= file_changed_ns(file.path)) {
        reply.path = gzipped.path;
        reply.encoding = "gzip";
    }
    file_size(reply.path, &reply.size);
    reply.tag = arena_format(arena, "\"%" PRIx64 "-%zx\"", (uint64_t)file_changed_ns(reply.path), reply.size);
    if (strstr(header_of(arena, socket, WSI_TOKEN_HTTP_IF_NONE_MATCH), reply.tag))
        reply.status = HTTP_STATUS_NOT_MODIFIED;
    return reply;
}

static bool send_head(struct lws *socket, const Reply *reply) {
    /* The page's address holds the match's token, so it must not be told to others as a referrer. */
    const char *const headers[][2] = {{"content-encoding:", reply->encoding}, {"etag:", reply->tag},
                                      {"cache-control:", "no-cache"},         {"vary:", "accept-encoding"},
                                      {"referrer-policy:", "no-referrer"},    {"x-content-type-options:", "nosniff"}};
    uint8_t room[LWS_PRE + HEAD_BYTES];
    uint8_t *at = room + LWS_PRE;
    uint8_t *end = room + sizeof room;
    if (lws_add_http_common_headers(socket, reply->status, reply->type, reply->size, &at, end)) return false;
    for (int i = 0; i < COUNT_OF(headers); i++)
        if (headers[i][1] &&
            lws_add_http_header_by_name(socket, (const uint8_t *)headers[i][0], (const uint8_t *)headers[i][1],
                                        (int)strlen(headers[i][1]), &at, end))
            return false;
    return !lws_finalize_write_http_header(socket, room + LWS_PRE, &at, end);
}

static bool is_under_way(const HttpDownload *download) {
    return download && (download->text || download->file);
}

static void end_download(HttpFiles *files, HttpDownload *download) {
    if (!is_under_way(download)) return;
    if (download->file) (void)fclose(download->file);
    *download = (HttpDownload){0};
    files->downloads--;
}

/* The functions below return what the callback does: anything but 0 closes the connection. */

static int continue_download(HttpFiles *files, struct lws *socket, HttpDownload *download) {
    if (!download->unsent) {
        end_download(files, download);
        return lws_http_transaction_completed(socket);
    }
    lws_set_timeout(socket, PENDING_TIMEOUT_HTTP_CONTENT, STALLED_SECONDS);
    lws_callback_on_writable(socket);
    return 0;
}

static int send_part(HttpFiles *files, struct lws *socket, HttpDownload *download) {
    uint8_t room[LWS_PRE + PART_BYTES];
    size_t size = download->unsent < PART_BYTES ? download->unsent : PART_BYTES;
    if (download->file) {
        size = fread(room + LWS_PRE, 1, size, download->file);
    } else {
        memcpy(room + LWS_PRE, download->text, size);
        download->text += size;
    }
    download->unsent -= size;
    if (!size || lws_write(socket, room + LWS_PRE, size, download->unsent ? LWS_WRITE_HTTP : LWS_WRITE_HTTP_FINAL) < 0)
        return -1;
    return continue_download(files, socket, download);
}

static int answer(HttpFiles *files, struct lws *socket, HttpDownload *download, const char *uri, size_t size) {
    SCOPED Arena scratch = {0};
    end_download(files, download);
    bool head_only = lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI);
    if (!head_only && !lws_hdr_total_length(socket, WSI_TOKEN_GET_URI)) {
        lws_return_http_status(socket, HTTP_STATUS_METHOD_NOT_ALLOWED, NULL);
        return -1;
    }
    Reply reply = reply_to(&scratch, files, socket, arena_format(&scratch, "%.*s", (int)size, uri));
    if (!head_only && reply.status != HTTP_STATUS_NOT_MODIFIED && reply.size) {
        FILE *file = reply.text ? NULL : fopen(reply.path, "rb");
        if (!reply.text && !file) {
            lws_return_http_status(socket, HTTP_STATUS_INTERNAL_SERVER_ERROR, NULL);
            return -1;
        }
        *download = (HttpDownload){reply.text, file, reply.size};
        files->downloads++;
    }
    return send_head(socket, &reply) ? continue_download(files, socket, download) : -1;
}

int http_files_on_socket(HttpFiles *files, struct lws *socket, enum lws_callback_reasons reason, HttpDownload *download,
                         void *in, size_t size) {
    switch (reason) {
    case LWS_CALLBACK_HTTP: return answer(files, socket, download, in, size);
    case LWS_CALLBACK_HTTP_WRITEABLE: return is_under_way(download) ? send_part(files, socket, download) : 0;
    /* A GET may have a body, whose end must not be taken for the end of the reply. */
    case LWS_CALLBACK_HTTP_BODY_COMPLETION: return -1;
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
    case LWS_CALLBACK_CLOSED_HTTP: end_download(files, download); return 0;
    default: return lws_callback_http_dummy(socket, reason, download, in, size);
    }
}
