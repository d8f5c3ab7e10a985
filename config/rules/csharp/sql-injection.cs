public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Find([FromQuery] string city, string? name, int year, Sort sort,
        [FromBody] Search search)
    {
        // ruleid: csharp-sql-injection
        _db.Customers.FromSqlRaw($"SELECT * FROM Customers WHERE City = '{city}'").ToList();
        // ruleid: csharp-sql-injection
        await _db.Database.ExecuteSqlRawAsync("DELETE FROM T WHERE A = '" + name.Trim() + "'");
        // ruleid: csharp-sql-injection
        await connection.QueryAsync<User>($"SELECT * FROM Users WHERE Name = '{search.Name}'");
        // ruleid: csharp-sql-injection
        using var command = new SqlCommand(string.Format("SELECT * FROM T WHERE A = '{0}'", name), connection);
        // ruleid: csharp-sql-injection
        command.CommandText = "SELECT * FROM T WHERE A = '" + Request.Query["a"].ToString() + "'";
        // ruleid: csharp-sql-injection
        var other = new NpgsqlCommand { Connection = connection, CommandText = $"SELECT * FROM {name}" };
        // ruleid: csharp-sql-injection
        var slow = new SqliteCommand($"SELECT * FROM {name}", connection) { CommandTimeout = 3 };
        var sql = new StringBuilder("SELECT * FROM T WHERE 1 = 1");
        sql.Append($" AND City = '{city ?? ""}'");
        // ruleid: csharp-sql-injection
        connection.Query(sql.ToString());
        var terms = new List<string>();
        terms.Add($"Name = '{search.Name.ToLower()}'");
        // ruleid: csharp-sql-injection
        connection.Query("SELECT * FROM T WHERE " + string.Join(" AND ", terms));
        var raw = $"""
            SELECT * FROM T WHERE City = '{city}'
            """;
        // ruleid: csharp-sql-injection
        connection.Execute(raw);
        // ok: csharp-sql-injection
        _db.Customers.FromSqlInterpolated($"SELECT * FROM Customers WHERE City = {city}");
        // ok: csharp-sql-injection
        _db.Customers.FromSqlRaw("SELECT * FROM Customers WHERE City = {0}", city);
        // ok: csharp-sql-injection
        connection.Query<User>("SELECT * FROM Users WHERE Name = @name", new { name });
        // ok: csharp-sql-injection
        connection.Query($"SELECT * FROM T WHERE Year = {year} ORDER BY {sort} LIMIT {search.PageSize}");
        // ok: csharp-sql-injection
        connection.Query($"SELECT * FROM T WHERE Score = {search.Score} ORDER BY {search.Column}");
        // ok: csharp-sql-injection
        connection.Query($"SELECT * FROM T WHERE Id = {Convert.ToInt32(name)} ORDER BY {Columns[name]}");
    }

    [HttpPost]
    public async Task<IActionResult> Sorted(string sort, string order, string table, string kind,
        string side, string other, Search search)
    {
        if (!AllowedColumns.Contains(sort)) return BadRequest();
        if (order is not ("asc" or "desc")) throw new ArgumentException("order");
        if (!Regex.IsMatch(search.Name, @"^\w+$")) return BadRequest();
        if (!side.Equals("left") && !side.Equals("right")) return BadRequest();
        // ok: csharp-sql-injection
        connection.Query($"SELECT * FROM A {side} JOIN B");
        var from = kind switch { "old" => "Archive", _ => "Orders" };
        // ok: csharp-sql-injection
        connection.Query($"SELECT {search.Name} FROM {from} ORDER BY {sort} {order}");
        // ruleid: csharp-sql-injection
        connection.Query($"SELECT * FROM T ORDER BY {other}");
        if (!Tables.Contains(table))
        {
            _logger.LogWarning("odd table");
        }
        // ruleid: csharp-sql-injection
        connection.Query($"SELECT * FROM {table}");
    }
}

public record Search(string Name, int Score, Column Column);

public enum Column { Name, Age }
