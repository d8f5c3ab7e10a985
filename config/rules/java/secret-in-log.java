class SecretInLog {
  void logIn(Login form) {
    // ruleid: java-secret-in-log
    log.info("Login by {} with {}", form.getName(), form.getPassword());
    // ok: java-secret-in-log
    log.info("Wrong name, password, or both for {}", form.getName());
  }
}
