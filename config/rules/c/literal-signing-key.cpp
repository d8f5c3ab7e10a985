const std::string kSecret = "change-me";

void sign(const std::string& configured) {
    // ruleid: c-literal-signing-key
    jwt::create().sign(jwt::algorithm::hs256{"change-me"});
    // ruleid: c-literal-signing-key
    HMAC(EVP_sha256(), kSecret.data(), kSecret.size(), text, size, digest, &length);
    // ok: c-literal-signing-key
    jwt::create().sign(jwt::algorithm::hs256{configured});
}
