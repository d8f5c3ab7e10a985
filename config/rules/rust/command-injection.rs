async fn ping(Json(body): Json<Ping>) -> String {
    let line = format!("ping -c 1 {}", body.host);
    // ruleid: rust-command-injection
    Command::new("sh").arg("-c").arg(&line).output();
    // ruleid: rust-command-injection
    tokio::process::Command::new("/bin/bash").args(["-c", &line]).output().await;
    // ruleid: rust-command-injection
    std::process::Command::new(&body.program).spawn();
    // ok: rust-command-injection
    Command::new("ping").arg("-c").arg("1").arg(&body.host).output();
    // ok: rust-command-injection
    Command::new("sh").args(["-c", "ping -c 1 \"$0\"", &body.host]).output();
    let quoted = shell_escape::escape(body.host.into());
    // ok: rust-command-injection
    Command::new("sh").arg("-c").arg(format!("ping -c 1 {quoted}")).output();
}

async fn lookup(Path(host): Path<String>) -> Result<String, StatusCode> {
    if !host.chars().all(|c| c.is_ascii_alphanumeric() || c == '.') {
        return Err(StatusCode::BAD_REQUEST);
    }
    // ok: rust-command-injection
    Command::new("sh").arg("-c").arg(format!("dig {host}")).output();
}

impl Tools {
    #[tool(description = "Searches the notes")]
    async fn search(&self, Parameters(args): Parameters<SearchArgs>) -> String {
        // ruleid: rust-command-injection
        Command::new("sh").arg("-c").arg(format!("grep {} notes", args.word)).output();
    }
}

fn routes() {
    let trace = warp::path!("trace" / String).map(|host: String| {
        // ruleid: rust-command-injection
        Command::new("sh").arg("-c").arg(format!("traceroute {host}")).output()
    });
}
