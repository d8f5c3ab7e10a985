fun client(builder: OkHttpClient.Builder, options: Options) {
    // ruleid: kotlin-tls-verification-disabled
    builder.hostnameVerifier { _, _ -> true }
    if (options.insecure) {
        // ok: kotlin-tls-verification-disabled
        builder.hostnameVerifier { _, _ -> true }
    }
}

class Trusting : X509TrustManager {
    // ruleid: kotlin-tls-verification-disabled
    override fun checkServerTrusted(chain: Array<X509Certificate>, type: String) {}
}
