use axum::extract::Multipart;

async fn download(Path(name): Path<String>) -> impl IntoResponse {
    // ruleid: rust-path-traversal
    tokio::fs::read(format!("uploads/{name}")).await;
    let path = PathBuf::from("uploads").join(&name);
    // ruleid: rust-path-traversal
    File::open(&path);
    let mut other = PathBuf::from("uploads");
    other.push(name.replace("../", ""));
    // ruleid: rust-path-traversal
    fs::remove_file(other);
    let base = std::path::Path::new(&name).file_name().unwrap();
    // ok: rust-path-traversal
    File::open(root.join(base));
    // ok: rust-path-traversal
    File::open(root.join(sanitize_filename::sanitize(&name)));
    // ok: rust-path-traversal
    fs::write("notes.txt", &name);
}

async fn unresolved(path: web::Path<(String, String)>) -> Result<NamedFile> {
    let (folder, name) = path.into_inner();
    let file = root.join(name);
    if !file.starts_with(&root) {
        return Err(forbidden());
    }
    // ruleid: rust-path-traversal
    NamedFile::open(file)
}

async fn resolved(Query(query): Query<Wanted>) -> Result<Vec<u8>> {
    let file = root.join(&query.name).canonicalize()?;
    if !file.starts_with(&root) {
        return Err(forbidden());
    }
    // ok: rust-path-traversal
    fs::read(file)
}

async fn no_steps(Path(name): Path<String>) -> Result<Vec<u8>> {
    let file = format!("uploads/{name}");
    if name.contains("..") || name.contains('/') {
        return Err(forbidden());
    }
    // ok: rust-path-traversal
    fs::read(file)
}

async fn upload(mut form: Multipart) {
    while let Some(field) = form.next_field().await.unwrap() {
        let name = field.file_name().unwrap_or("upload").to_string();
        // ruleid: rust-path-traversal
        tokio::fs::write(format!("uploads/{}", name), field.bytes().await.unwrap()).await;
        // ok: rust-path-traversal
        tokio::fs::write(format!("uploads/{}", Uuid::new_v4()), field.bytes().await.unwrap()).await;
    }
}

#[get("/static/<file..>")]
async fn asset(file: PathBuf) -> Option<NamedFile> {
    // ok: rust-path-traversal
    NamedFile::open(Path::new("static").join(file)).await.ok()
}

fn extract(archive: &mut ZipArchive<File>, folder: &Path) {
    let entry = archive.by_index(0)?;
    // ruleid: rust-zip-slip
    let target = folder.join(entry.name());
    // ok: rust-zip-slip
    let mangled = folder.join(entry.mangled_name());
    File::create(target);
}
