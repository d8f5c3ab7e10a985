class TlsVerificationDisabled {
  void settings() throws Exception {
    // ruleid: java-tls-verification-disabled
    connection.setHostnameVerifier((host, session) -> true);
    context.init(null, new TrustManager[] {new X509TrustManager() {
      // ruleid: java-tls-verification-disabled
      public void checkServerTrusted(X509Certificate[] chain, String type) {}
    }}, null);
    if (options.insecure) {
      // ok: java-tls-verification-disabled
      connection.setHostnameVerifier((host, session) -> true);
    }
  }
}
