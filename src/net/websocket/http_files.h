/* The HTTP file server on a match's port. It serves the browser client's folder, and nothing outside it. */
#pragma once

#include <libwebsockets.h>
#include <stdio.h>

typedef struct HttpFiles {
    const char *folder; /* NULL for none */
    int downloads;      /* that are under way */
} HttpFiles;

/* What libwebsockets keeps for each connection. It starts zeroed. */
typedef struct HttpDownload {
    FILE *body;
    size_t unsent;
} HttpDownload;

/* For every callback that is not about a WebSocket. */
int http_files_on_socket(HttpFiles *files, struct lws *socket, enum lws_callback_reasons reason, HttpDownload *download,
                         void *in, size_t size);
