fn nonces() {
    // ruleid: rust-static-iv
    let fixed = Nonce::from_slice(b"always-alike");
    // ok: rust-static-iv
    let stored = Nonce::from_slice(&message[..12]);
}
