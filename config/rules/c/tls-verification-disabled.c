void fetch(CURL *curl, struct options *options) {
    if (curl) {
        // ruleid: c-tls-verification-disabled
        curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 0L);
    }
    // ok: c-tls-verification-disabled
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, 2L);
    if (options->insecure)
        // ok: c-tls-verification-disabled
        curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 0L);
    SSL_CTX *context = SSL_CTX_new(TLS_client_method());
    // ruleid: c-tls-verification-disabled
    SSL_CTX_set_verify(context, SSL_VERIFY_NONE, NULL);
}
