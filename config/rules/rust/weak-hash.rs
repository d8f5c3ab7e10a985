fn digests(user: &User) {
    // ruleid: rust-weak-password-hash
    md5::compute(user.password.as_bytes());
    // ok: rust-weak-password-hash
    md5::compute(&user.picture);
}
