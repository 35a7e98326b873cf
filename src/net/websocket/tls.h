/* Checks a server's certificate, for whichever TLS library libwebsockets was built with. */
#pragma once

#include <libwebsockets.h>

/* Prepares a client's TLS context for dialling `host`. Returns the LCCSCF_ flags for the checks that are made here in
 * place of libwebsockets' own. */
int tls_prepare_client(void *context, const char *host);
/* Call this after the handshake and before anything is sent. NULL if the server is `host`, and otherwise the reason. */
const char *tls_refusal(struct lws *socket, const char *host);
