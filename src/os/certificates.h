/* Has the system judge a TLS server's certificate. Only Windows has this: elsewhere OpenSSL knows the trusted ones. */
#pragma once

#include "base/bytes.h"

/* `chain` is the certificates that the server sent, in DER and with its own first. `host` is the name or the address
 * that was dialled. Returns NULL if the server is to be trusted, and otherwise the reason. */
const char *certificate_refusal(const Bytes *chain, int count, const char *host);
