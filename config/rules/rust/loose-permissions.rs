fn modes() {
    // ruleid: rust-loose-permissions
    fs::set_permissions(path, Permissions::from_mode(0o777));
    // ok: rust-loose-permissions
    fs::set_permissions(path, Permissions::from_mode(0o755));
}
