class StaticIv {
  void encrypt(byte[] fresh) throws Exception {
    // ruleid: java-static-iv
    cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(new byte[16]));
    // ok: java-static-iv
    cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, fresh));
  }
}
