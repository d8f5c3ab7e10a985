class FastPasswordHash {
  byte[] hash(String password) throws Exception {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    // ruleid: java-fast-password-hash
    return digest.digest(password.getBytes(UTF_8));
  }

  String fingerprint(String passwordResetToken) {
    // ok: java-fast-password-hash
    return DigestUtils.sha256Hex(passwordResetToken);
  }
}
