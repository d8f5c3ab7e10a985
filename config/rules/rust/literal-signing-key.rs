const SECRET: &[u8] = b"change-me";

fn keys(settings: &Settings) {
    // ruleid: rust-literal-signing-key
    EncodingKey::from_secret("change-me".as_ref());
    // ruleid: rust-literal-signing-key
    EncodingKey::from_secret(SECRET);
    let key = "change-me";
    // ruleid: rust-literal-signing-key
    HmacSha256::new_from_slice(key.as_bytes());
    // ruleid: rust-literal-signing-key
    SessionMiddleware::new(store, Key::from(&[0; 64]));
    // ok: rust-literal-signing-key
    EncodingKey::from_secret(settings.secret.as_bytes());
    // ok: rust-literal-signing-key
    Key::from("colour");
    // ok: rust-default-signing-key
    let secret = env::var("JWT_SECRET").expect("JWT_SECRET is not set");
    // ok: rust-literal-signing-key
    EncodingKey::from_secret(secret.as_bytes());
    // ruleid: rust-default-signing-key
    let other = env::var("JWT_SECRET").unwrap_or_else(|_| "change-me".to_string());
}
