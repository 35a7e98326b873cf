/* Windows builds the chain itself, because its store lacks most roots until a chain asks for them. */
#include "os/certificates.h"

#include <windows.h>

#include <wincrypt.h>

enum { LONGEST_HOST = 256 };

static const char UNREADABLE[] = "the server's certificate cannot be read";

static const char *reason_of(DWORD error) {
    switch ((HRESULT)error) {
    case S_OK: return NULL;
    case CERT_E_CN_NO_MATCH: return "the server's certificate is for another name";
    case CERT_E_EXPIRED: return "the server's certificate has expired, or this machine's clock is wrong";
    default: return "Windows does not trust the server's certificate";
    }
}

static const char *judge(const CERT_CONTEXT *certificate, const char *host) {
    WCHAR name[LONGEST_HOST];
    char *usage = szOID_PKIX_KP_SERVER_AUTH;
    CERT_CHAIN_PARA wanted = {sizeof wanted, .RequestedUsage = {USAGE_MATCH_TYPE_AND, {1, &usage}}};
    const CERT_CHAIN_CONTEXT *chain;
    if (!MultiByteToWideChar(CP_UTF8, 0, host, -1, name, LONGEST_HOST) ||
        !CertGetCertificateChain(NULL, certificate, NULL, certificate->hCertStore, &wanted, 0, NULL, &chain))
        return UNREADABLE;
    SSL_EXTRA_CERT_CHAIN_POLICY_PARA server = {
        .cbSize = sizeof server, .dwAuthType = AUTHTYPE_SERVER, .pwszServerName = name};
    CERT_CHAIN_POLICY_PARA policy = {sizeof policy, .pvExtraPolicyPara = &server};
    CERT_CHAIN_POLICY_STATUS status = {.cbSize = sizeof status};
    bool judged = CertVerifyCertificateChainPolicy(CERT_CHAIN_POLICY_SSL, chain, &policy, &status);
    CertFreeCertificateChain(chain);
    return judged ? reason_of(status.dwError) : UNREADABLE;
}

const char *certificate_refusal(const Bytes *chain, int count, const char *host) {
    HCERTSTORE sent = CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, NULL);
    if (!sent) return UNREADABLE;
    const CERT_CONTEXT *own = NULL;
    for (int i = 0; i < count; i++)
        CertAddEncodedCertificateToStore(sent, X509_ASN_ENCODING, chain[i].at, (DWORD)chain[i].size,
                                         CERT_STORE_ADD_ALWAYS, i ? NULL : &own);
    const char *refusal = own ? judge(own, host) : UNREADABLE;
    if (own) CertFreeCertificateContext(own);
    CertCloseStore(sent, 0);
    return refusal;
}
