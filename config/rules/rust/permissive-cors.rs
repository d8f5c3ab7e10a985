fn layers() {
    // ruleid: rust-permissive-cors
    CorsLayer::very_permissive();
    // ruleid: rust-permissive-cors
    Cors::default().allow_any_origin().supports_credentials();
    // ok: rust-permissive-cors
    CorsLayer::new().allow_origin(Any);
}
