/* Plain HTTP on a match's port: the files of the browser client's folder, and nothing outside it. */
#pragma once

#include <libwebsockets.h>
#include <stdio.h>

typedef struct Site {
    const char *folder; /* NULL for none */
    int downloads;      /* that are under way */
} Site;

/* What libwebsockets keeps for each connection. It starts zeroed. */
typedef struct Download {
    FILE *body;
    size_t unsent;
} Download;

/* For every callback that is not about a WebSocket. */
int site_on_socket(Site *site, struct lws *socket, enum lws_callback_reasons reason, Download *download, void *in,
                   size_t size);
