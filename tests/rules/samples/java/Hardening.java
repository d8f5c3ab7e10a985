import java.security.MessageDigest;
import java.util.Random;
import javax.crypto.Cipher;

class Hardening {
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
    // ruleid: java-default-xml-parser
    DocumentBuilderFactory.newInstance().newDocumentBuilder();
    // ruleid: java-weak-password-hash
    DigestUtils.md5Hex(password);
    // ok: java-weak-password-hash
    encoder.encode(password);
    // ruleid: java-weak-hash
    java.security.MessageDigest.getInstance("SHA1", "SUN");
    // ok: java-weak-hash
    MessageDigest.getInstance("SHA-256");
    // ruleid: java-weak-cipher
    javax.crypto.Cipher.getInstance("DES/CBC/PKCS5Padding");
    // ruleid: java-weak-cipher
    Cipher.getInstance("AES");
    // ok: java-weak-cipher
    Cipher.getInstance("AES/GCM/NoPadding");
    // ok: java-weak-cipher
    Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding");
    long number = new Random().nextLong();
    // ruleid: java-weak-random
    String resetToken = Long.toString(number);
    // ok: java-weak-random
    String apiKey = Long.toString(new SecureRandom().nextLong());
    // ok: java-weak-random
    long jitter = number % 100;
    // ruleid: java-insecure-cookie
    cookie.setSecure(false);
    // ok: java-insecure-cookie
    cookie.setSecure(true);
    // ruleid: java-object-stream
    new ObjectInputStream(stream);
    // ok: java-object-stream
    new ObjectOutputStream(stream);
  }
}
