/* The HTTP file server on a match's port. It serves the browser client's folder, and nothing outside it. */
#pragma once

#include <libwebsockets.h>
#include <stdio.h>

/* For players and downloads together. Where libwebsockets waits on Winsock's events, it needs one of those itself. */
#ifdef WSA_MAXIMUM_WAIT_EVENTS
enum { MAX_SOCKETS = WSA_MAXIMUM_WAIT_EVENTS - 2 };
#else
enum { MAX_SOCKETS = 256 };
#endif

typedef struct HttpFiles {
    const char *folder; /* NULL for none */
    int downloads;      /* that are under way */
} HttpFiles;

/* What libwebsockets keeps for each connection. It starts zeroed. */
typedef struct HttpDownload {
    const char *text; /* the rest of the body, unless that is a file */
    FILE *file;
    size_t unsent;
} HttpDownload;

/* For every callback that is not about a WebSocket. */
int http_files_on_socket(HttpFiles *files, struct lws *socket, enum lws_callback_reasons reason, HttpDownload *download,
                         void *in, size_t size);
