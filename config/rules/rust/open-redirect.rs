async fn login(Form(form): Form<Login>) -> Redirect {
    let next = form.next.unwrap_or_else(|| "/".to_string());
    if !next.starts_with('/') {
        return Redirect::to("/");
    }
    // ruleid: rust-open-redirect
    Redirect::to(&next);
    // ruleid: rust-open-redirect
    HttpResponse::Found().append_header(("Location", next.clone())).finish();
    let profile = format!("/users/{}", form.login);
    // ok: rust-open-redirect
    Redirect::to(&profile)
}

async fn back(headers: HeaderMap) -> Redirect {
    let page = headers.get(header::REFERER).and_then(|value| value.to_str().ok()).unwrap_or("/");
    // ok: rust-open-redirect
    Redirect::to(page)
}

async fn local(Query(query): Query<Login>) -> Redirect {
    if !query.next.starts_with('/') || query.next.starts_with("//") {
        return Redirect::to("/");
    }
    // ok: rust-open-redirect
    Redirect::to(&query.next)
}
