use axum::http::HeaderMap;

fn claims(token: &str) -> Claims {
    let mut validation = Validation::default();
    // ruleid: rust-unverified-token
    validation.insecure_disable_signature_validation();
    decode::<Claims>(token, &key, &validation).unwrap().claims
}

fn peek_issuer(token: &str) -> String {
    // ok: rust-unverified-token
    dangerous::insecure_decode::<Claims>(token).unwrap().claims.iss
}
