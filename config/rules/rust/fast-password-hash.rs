fn digests(password: &str) {
    // ruleid: rust-fast-password-hash
    let mut hasher = Sha256::new();
    hasher.update(password.as_bytes());
    // ok: rust-fast-password-hash
    Sha256::digest(contents);
}
