class WeakKey {
  void small() throws Exception {
    // ruleid: java-weak-key
    KeyPairGenerator.getInstance("RSA").initialize(1024);
  }

  void large() throws Exception {
    // ok: java-weak-key
    KeyPairGenerator.getInstance("RSA").initialize(3072);
  }
}
