class UnverifiedToken {
  String user(HttpServletRequest request) {
    String token = request.getHeader("Authorization").substring(7);
    // ruleid: java-unverified-token
    String name = JWT.decode(token).getSubject();
    // ruleid: java-unverified-token
    Jwts.parser().setSigningKey(key).parse(token);
    String[] parts = token.split("\\.");
    // ruleid: java-unverified-token
    return mapper.readTree(Base64.getUrlDecoder().decode(parts[1])).get("sub").asText();
  }
}
