class UnverifiedTokenVerified {
  String user(@RequestHeader("Authorization") String token) {
    // ok: java-unverified-token
    String keyId = JWT.decode(token).getKeyId();
    return JWT.require(keys.get(keyId)).build().verify(token).getSubject();
  }
}
