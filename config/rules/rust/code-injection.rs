async fn preview(Json(body): Json<Letter>) -> String {
    // ruleid: rust-code-injection
    Tera::one_off(&body.template, &context, true);
    // ok: rust-code-injection
    environment.render_str("Dear {{ name }}", body.name)
}
