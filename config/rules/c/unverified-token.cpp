std::string subject(const std::string& token) {
    // ruleid: c-unverified-token
    return jwt::decode(token).get_subject();
}

std::string checked_subject(const std::string& token) {
    // ok: c-unverified-token
    auto decoded = jwt::decode(token);
    jwt::verify().allow_algorithm(algorithm).verify(decoded);
    return decoded.get_subject();
}
