import java.security.MessageDigest;

class WeakHash {
  void settings() throws Exception {
    // ruleid: java-weak-password-hash
    DigestUtils.md5Hex(password);
    // ok: java-weak-password-hash
    encoder.encode(password);
    // ruleid: java-weak-hash
    java.security.MessageDigest.getInstance("SHA1", "SUN");
    // ok: java-weak-hash
    MessageDigest.getInstance("SHA-256");
  }

  public User find(Connection c, String user, String pass) throws SQLException {
    // ruleid: java-weak-hash
    MessageDigest md = MessageDigest.getInstance("MD5");
    // ruleid: java-weak-password-hash
    md.update(password.getBytes());
    return null;
  }
}
