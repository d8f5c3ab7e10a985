use axum::extract::{Json, Path, Query, State};

#[derive(Deserialize)]
struct Search {
    term: Option<String>,
    sort: String,
    most: Option<u32>,
    order: Direction,
    tags: Vec<String>,
}

async fn by_name(State(pool): State<PgPool>, Path(name): Path<String>) {
    let statement = format!("DELETE FROM tags WHERE name = '{}'", name);
    // ruleid: rust-sql-injection
    sqlx::query(&statement).execute(&pool).await;
    // ruleid: rust-sql-injection
    sqlx::query_as::<_, Tag>(&format!("SELECT * FROM tags WHERE name = '{name}'")).fetch_one(&pool).await;
    // ok: rust-sql-injection
    sqlx::query("SELECT * FROM tags WHERE name = $1").bind(&name).fetch_one(&pool).await;
    // ok: rust-sql-injection
    sqlx::query(&format!("SELECT name, id FROM {} WHERE name = $1", TABLE)).bind(name);
    let owner = find_owner(&pool, &name).await?;
    // ok: rust-sql-injection
    sqlx::query(&format!("SELECT * FROM tags WHERE owner = {owner}"));
    let name = name.parse::<i64>()?;
    // ok: rust-sql-injection
    sqlx::query(&format!("SELECT * FROM tags WHERE id = {name}"));
}

async fn by_parts(Path((shop, number)): Path<(String, u32)>, Path(row): Path<i64>) {
    // ruleid: rust-sql-injection
    conn.execute(&format!("DELETE FROM orders WHERE shop = '{shop}'"), []);
    // ok: rust-sql-injection
    conn.execute(&format!("DELETE FROM orders WHERE number = {number} OR id = {}", row), []);
    // ok: rust-sql-injection
    conn.execute("DELETE FROM orders WHERE shop = ?1", params![shop]);
}

async fn search(query: web::Query<Search>) -> impl Responder {
    let mut sql = String::from("SELECT * FROM items");
    if let Some(term) = &query.term {
        sql.push_str(&format!(" WHERE title LIKE '%{}%'", term.trim()));
    }
    // ruleid: rust-sql-injection
    conn.prepare(&sql);
    let term = query.term.clone().unwrap_or_else(|| "%".to_string());
    // ruleid: rust-sql-injection
    conn.prepare(&format!("SELECT * FROM items WHERE title LIKE '{term}'"));
    let most = query
        .most
        .unwrap_or(10);
    // ok: rust-sql-injection
    conn.prepare(&format!("SELECT * FROM items ORDER BY id {} LIMIT {most}", query.order));
    // ok: rust-sql-injection
    conn.prepare(&format!("SELECT * FROM items LIMIT {}", query.most.unwrap_or(10)));
    // ok: rust-sql-injection
    conn.prepare(&format!("SELECT * FROM items LIMIT 10 OFFSET {}", query.paging.offset));
    let marks = query.tags.iter().map(|_| "?").collect::<Vec<_>>().join(",");
    // ok: rust-sql-injection
    conn.prepare(&format!("SELECT * FROM items WHERE tag IN ({marks})"));
    let tags = query.tags.iter().map(|tag| format!("'{tag}'")).collect::<Vec<_>>().join(",");
    // ruleid: rust-sql-injection
    conn.prepare(&format!("SELECT * FROM items WHERE tag IN ({tags})"));
    let column = match query.sort.as_str() {
        "price" => "price",
        _ => "id",
    };
    // ok: rust-sql-injection
    conn.prepare(&format!("SELECT * FROM items ORDER BY {column}"));
    // ruleid: rust-sql-injection
    diesel::sql_query("SELECT * FROM items ORDER BY ".to_owned() + &query.sort);
}

async fn filters(Query(params): Query<HashMap<String, String>>) {
    let mut conditions = Vec::new();
    let Some(city) = params.get("city") else { return };
    conditions.push(format!("city = '{}'", city));
    // ruleid: rust-sql-injection
    client.query(&format!("SELECT * FROM shops WHERE {}", conditions.join(" AND ")), &[]).await;
    let street = match params.get("street") {
        Some(street) => street,
        None => return,
    };
    // ruleid: rust-sql-injection
    client.batch_execute(&format!("DELETE FROM shops WHERE street = '{s}'", s = street)).await;
    // ok: rust-sql-injection
    client.batch_execute(&format!("DELETE FROM shops WHERE street = {street}", street = quote(street))).await;
    // ok: rust-sql-injection
    http.get(URL).query(&params).send().await;
}

async fn matched(Query(search): Query<Search>) {
    match &search.term {
        Some(term) => {
            // ruleid: rust-sql-injection
            conn.prepare(&format!("SELECT * FROM items WHERE title = '{term}'"))
        }
        None => conn.prepare("SELECT * FROM items"),
    };
}

async fn listed(Json(body): Json<Search>) -> Result<(), Error> {
    if !COLUMNS.contains(&body.sort.as_str()) {
        return Err(Error::BadColumn);
    }
    // ok: rust-sql-injection
    sqlx::query(&format!("SELECT * FROM items ORDER BY {}", body.sort));
    // ruleid: rust-sql-injection
    sqlx::query(&format!("SELECT * FROM items WHERE title = '{}'", body.term.unwrap()));
}

async fn compared(Query(search): Query<Search>) -> Result<(), Error> {
    let sort = search.sort.to_lowercase();
    if sort != "price" && sort != "title" {
        return Err(Error::BadColumn);
    }
    // ok: rust-sql-injection
    sqlx::query(&format!("SELECT * FROM items ORDER BY {sort}"));
}

async fn chosen(Query(search): Query<Search>, Path(key): Path<String>) -> Result<(), Error> {
    match search.sort.as_str() {
        "price" | "title" => {}
        _ => return Err(Error::BadColumn),
    }
    // ok: rust-sql-injection
    sqlx::query(&format!("SELECT * FROM items ORDER BY {}", search.sort));
    Uuid::parse_str(&key).map_err(|_| Error::BadKey)?;
    // ok: rust-sql-injection
    sqlx::query(&format!("SELECT * FROM items WHERE key = '{key}'"));
}

async fn told_apart(Path(kind): Path<String>) {
    if kind == "book" || kind == "film" {
        // ok: rust-sql-injection
        sqlx::query(&format!("SELECT * FROM {kind}"));
    } else {
        // ruleid: rust-sql-injection
        sqlx::query(&format!("SELECT * FROM items WHERE kind = '{kind}'"));
    }
}

async fn carries_on(Json(Search { sort, .. }): Json<Search>) {
    if !COLUMNS.contains(&sort.as_str()) {
        warn!("unknown column");
    }
    if sort.is_empty() {
        return;
    }
    // ruleid: rust-sql-injection
    sqlx::query(&format!("SELECT * FROM items ORDER BY {sort}"));
    if COLUMNS.contains(&sort.as_str()) {
        // ok: rust-sql-injection
        sqlx::query(&format!("SELECT * FROM items ORDER BY {sort}"));
    }
}

#[get("/users/<login>?<age>")]
fn user(login: &str, age: u8) -> String {
    // ruleid: rust-sql-injection
    conn.query_row(&format!("SELECT * FROM users WHERE login = '{login}'"), [], read);
    // ok: rust-sql-injection
    conn.query_row(&format!("SELECT * FROM users WHERE age = {age}"), [], read);
}

async fn remove(login: String, db: Db) -> Result<impl Reply, Rejection> {
    // ruleid: rust-sql-injection
    db.execute(format!("DELETE FROM users WHERE login = '{}'", login).as_str(), &[]).await;
}

fn find(conn: &Connection, email: &str, age: u8) {
    // ruleid: rust-sql-interpolation
    conn.prepare(&format!("SELECT * FROM users WHERE email = '{email}'"));
    // ok: rust-sql-interpolation
    conn.prepare(&format!("SELECT * FROM users WHERE age = '{age}'"));
    // ok: rust-sql-interpolation
    conn.prepare(&format!("SELECT * FROM users WHERE email = '{}'", email.replace('\'', "''")));
}
