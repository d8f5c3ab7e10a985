//! A small shop with nothing wrong in it.
use axum::extract::{Json, Multipart, Path, Query, State};
use axum::response::{Html, IntoResponse, Redirect};

#[derive(Deserialize)]
struct Listing {
    term: Option<String>,
    sort: Option<String>,
    page: Option<u32>,
    way: Direction,
}

#[derive(Deserialize)]
struct Changes {
    title: Option<String>,
    price: Option<i64>,
}

async fn list(State(app): State<App>, Query(listing): Query<Listing>) -> Result<Json<Vec<Item>>, Error> {
    let column = match listing.sort.as_deref() {
        Some("price") => "price",
        _ => "title",
    };
    let offset = listing.page.unwrap_or(0) * 20;
    let sql = format!("SELECT * FROM items WHERE title LIKE $1 ORDER BY {column} {} OFFSET {offset}", listing.way);
    let pattern = format!("%{}%", listing.term.unwrap_or_default());
    Ok(Json(sqlx::query_as::<_, Item>(&sql).bind(pattern).fetch_all(&app.pool).await?))
}

async fn update(State(app): State<App>, Path(id): Path<i64>, Json(changes): Json<Changes>) -> Result<(), Error> {
    let mut builder = QueryBuilder::new("UPDATE items SET changed = now()");
    if let Some(title) = &changes.title {
        builder.push(", title = ").push_bind(title);
    }
    if let Some(price) = changes.price {
        builder.push(format!(", price = {price}"));
    }
    builder.push(format!(" WHERE id = {id}"));
    builder.build().execute(&app.pool).await?;
    Ok(())
}

async fn picture(State(app): State<App>, Path(slug): Path<String>) -> Result<Vec<u8>, Error> {
    let item = app.items.by_slug(&slug).await?;
    Ok(tokio::fs::read(app.pictures.join(&item.picture)).await?)
}

async fn upload(State(app): State<App>, mut form: Multipart) -> Result<Redirect, Error> {
    let Some(field) = form.next_field().await? else { return Err(Error::Empty) };
    let name = field.file_name().unwrap_or("picture").to_string();
    let stored = Uuid::new_v4();
    tokio::fs::write(app.pictures.join(stored.to_string()), field.bytes().await?).await?;
    Ok(Redirect::to(&format!("/pictures/{stored}?name={}", urlencoding::encode(&name))))
}

async fn page(State(app): State<App>, Path(slug): Path<String>) -> Result<impl IntoResponse, Error> {
    let mut context = Context::new();
    context.insert("slug", &slug);
    Ok(Html(app.templates.render("item.html", &context)?))
}

async fn stock(State(app): State<App>, Path(code): Path<String>) -> Result<String, Error> {
    let address = format!("{}/stock/{}", app.warehouse, code);
    Ok(app.client.get(address).send().await?.text().await?)
}
