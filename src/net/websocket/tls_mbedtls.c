/* Mbed TLS knows no trusted roots. It only proves that the server has its certificate's key, and the system then judges
 * that certificate. */
#include "net/websocket/tls.h"

#include "os/certificates.h"

#include <mbedtls/x509_crt.h>

enum { MAX_CHAIN = 8 };

/* libwebsockets has these two for its imitation of OpenSSL, and installs no header for them. */
struct ssl_st *lws_get_ssl(struct lws *socket);
mbedtls_x509_crt *ssl_get_peer_mbedtls_x509_crt(struct ssl_st *tls);

int tls_prepare_client(void *context, const char *host) {
    (void)context, (void)host;
    return LCCSCF_ALLOW_SELFSIGNED;
}

const char *tls_refusal(struct lws *socket, const char *host) {
    if (!lws_get_ssl(socket)) return "the server turned to a connection without TLS";
    Bytes chain[MAX_CHAIN];
    int count = 0;
    for (const mbedtls_x509_crt *sent = ssl_get_peer_mbedtls_x509_crt(lws_get_ssl(socket)); sent && count < MAX_CHAIN;
         sent = sent->next)
        chain[count++] = (Bytes){sent->raw.p, sent->raw.len};
    return certificate_refusal(chain, count, host);
}
