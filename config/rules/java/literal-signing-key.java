class LiteralSigningKey {
  // ruleid: java-literal-signing-key
  private static final String SECRET = "change-me";
  // ruleid: java-literal-signing-key
  private final String encoded = "change-me";
  // ok: java-literal-signing-key
  private static final String ALGORITHM = "HmacSHA256";
  // ok: java-literal-signing-key
  private static final String VARIABLE = "SIGNING_KEY";
  // ok: java-literal-signing-key
  private String configured = "unset";
  // ruleid: java-default-signing-key
  @Value("${app.jwt.secret:change-me}")
  // ok: java-literal-signing-key
  private String injected = "unset";
  // ok: java-default-signing-key
  @Value("${app.jwt.secret}")
  private String required;

  void keys(String given) {
    configured = given;
    Keys.hmacShaKeyFor(SECRET.getBytes(UTF_8));
    byte[] bytes = Base64.getDecoder().decode(encoded);
    new SecretKeySpec(bytes, ALGORITHM);
    new SecretKeySpec(System.getenv(VARIABLE).getBytes("UTF-8"), "AES");
    Algorithm.HMAC256(configured);
    Algorithm.HMAC256(injected);
    // ruleid: java-literal-signing-key
    Jwts.builder().signWith(SignatureAlgorithm.HS256, "change-me");
    // ruleid: java-default-signing-key
    Algorithm.HMAC256(System.getenv().getOrDefault("JWT_SECRET", "change-me"));
    // ok: java-literal-signing-key
    // Algorithm.HMAC256("change-me");
  }
}
