fn client(options: &Options) -> Client {
    // ruleid: rust-tls-verification-disabled
    let mut builder = Client::builder().danger_accept_invalid_certs(true);
    // ruleid: rust-tls-verification-disabled
    connector.set_verify(SslVerifyMode::NONE);
    // ok: rust-tls-verification-disabled
    builder = builder.danger_accept_invalid_certs(options.insecure);
    if options.insecure {
        // ok: rust-tls-verification-disabled
        builder = builder.danger_accept_invalid_certs(true);
    }
}

#[cfg(test)]
mod tests {
    fn client() -> Client {
        // ok: rust-tls-verification-disabled
        Client::builder().danger_accept_invalid_certs(true).build()
    }
}
