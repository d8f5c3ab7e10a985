class InsecureCookie {
  void settings() throws Exception {
    // ruleid: java-insecure-cookie
    cookie.setSecure(false);
    // ok: java-insecure-cookie
    cookie.setSecure(true);
  }
}
