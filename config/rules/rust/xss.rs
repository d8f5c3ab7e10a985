use actix_web::HttpRequest;

async fn greet(Query(query): Query<Greeting>) -> Html<String> {
    let name = query.name.as_deref().unwrap_or("stranger");
    // ruleid: rust-xss
    Html(format!(r#"<h1 class="big">Hello, {name}</h1>"#));
    // ruleid: rust-xss
    HttpResponse::Ok().content_type("text/html; charset=utf-8").body(format!("<p>{}</p>", name));
    // ok: rust-xss
    HttpResponse::Ok().content_type("text/plain").body(format!("Hello, {}", name));
    // ok: rust-xss
    Html(format!("<p>{}</p>", html_escape::encode_text(name)));
    // ok: rust-xss
    Html(format!("<p>{} letters</p>", name.len()));
    // ok: rust-xss
    Html(Page { name }.render().unwrap());
    let name = name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // ok: rust-xss
    Html(format!("<p>{name}</p>"))
}

async fn list(Path(title): Path<String>) -> Html<String> {
    let mut page = String::from("<ul>");
    write!(page, "<li>{}</li>", title).unwrap();
    // ruleid: rust-xss
    Html(page);
    // ruleid: rust-xss
    Html(PAGE.replace("TITLE", &title))
}

async fn agent(req: HttpRequest) -> impl Responder {
    let name = req.match_info().get("name").unwrap_or("stranger");
    // ruleid: rust-xss
    HttpResponse::Ok().content_type(ContentType::html()).body(format!("<p>{name}</p>"))
}
