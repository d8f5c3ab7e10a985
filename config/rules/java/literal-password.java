class LiteralPassword {
  // ruleid: java-literal-password
  static final String ADMIN_PASSWORD = "change-me";
  // ok: java-literal-password
  static final String PASSWORD = "spring.datasource.password";

  void connect(String password) throws SQLException {
    // ruleid: java-literal-password
    DriverManager.getConnection(URL, "shop", "change-me");
    // ok: java-literal-password
    DriverManager.getConnection(URL, "shop", System.getenv("DB_PASSWORD"));
    // ruleid: java-literal-password
    if ("change-me".equals(password)) admit();
  }
}
