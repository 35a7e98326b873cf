#include "net/websocket/tls.h"

#include <openssl/ssl.h>
#include <stdbool.h>
#include <string.h>

/* libwebsockets cuts a host's name at its first colon before it checks a certificate, so OpenSSL is given an IPv6
 * address directly. */
int tls_prepare_client(void *context, const char *host) {
    bool checks_address = strchr(host, ':') && X509_VERIFY_PARAM_set1_ip_asc(SSL_CTX_get0_param(context), host);
    return checks_address ? LCCSCF_SKIP_SERVER_CERT_HOSTNAME_CHECK : 0;
}

/* OpenSSL has checked everything during the handshake. */
const char *tls_refusal(struct lws *socket, const char *host) {
    (void)socket, (void)host;
    return NULL;
}
