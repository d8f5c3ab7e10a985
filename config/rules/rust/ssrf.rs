async fn preview(State(state): State<App>, Query(query): Query<Preview>) {
    // ruleid: rust-ssrf
    reqwest::get(&query.url).await;
    let url = Url::parse(&query.url)?;
    if url.scheme() != "https" {
        return;
    }
    // ruleid: rust-ssrf
    state.client.get(url).send().await;
    // ruleid: rust-ssrf
    reqwest::get(format!("http://{}/status", query.server)).await;
    // ok: rust-ssrf
    reqwest::get(format!("https://api.example.com/users/{}", query.login)).await;
    let address = format!("{}/users/{}", state.base, query.login);
    // ok: rust-ssrf
    state.client.get(&address).send().await;
    // ok: rust-ssrf
    state.client.post(HOOK).json(&query).send().await;
    // ok: rust-ssrf
    state.cache.get(&query.url);
}

async fn listed(Query(query): Query<Preview>) {
    let url = Url::parse(&query.url)?;
    if !HOSTS.contains(&url.host_str().unwrap_or("")) {
        return;
    }
    // ok: rust-ssrf
    reqwest::get(&query.url).await;
}
