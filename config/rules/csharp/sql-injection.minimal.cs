var app = WebApplication.Create(args);

app.MapGet("/users", async (string name, int limit, IDbConnection db, IConfiguration config) =>
{
    // ok: csharp-sql-injection
    await db.QueryAsync($"SELECT * FROM {config.Table} LIMIT {limit}");
    // ruleid: csharp-sql-injection
    return await db.QueryAsync($"SELECT * FROM Users WHERE Name = '{name}'");
});

app.MapPost("/notes", (Note note, ShopContext db) =>
    // ruleid: csharp-sql-injection
    db.Database.ExecuteSqlRaw($"INSERT INTO Notes VALUES ('{note.Title}')"));

app.MapGet("/search", (HttpContext context, IDbConnection db) =>
{
    var term = context.Request.Query["q"];
    // ruleid: csharp-sql-injection
    return db.Query($"SELECT * FROM Notes WHERE Title = '{term}'");
});
