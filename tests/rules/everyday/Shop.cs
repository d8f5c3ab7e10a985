// Safe code as people write it, which no rule may flag.
using Dapper;
using Microsoft.AspNetCore.Mvc;

[ApiController]
[Route("products")]
public class ProductsController(ShopContext db, IDbConnection connection, HttpClient client) : ControllerBase
{
    private static readonly Dictionary<string, string> Columns = new() { ["name"] = "Name", ["price"] = "Price" };

    [HttpGet]
    public async Task<IActionResult> Search([FromQuery] ProductQuery query, CancellationToken cancel)
    {
        var terms = new List<string>();
        var values = new DynamicParameters();
        if (!string.IsNullOrWhiteSpace(query.Text))
        {
            terms.Add("Name LIKE @text");
            values.Add("text", $"%{query.Text}%");
        }
        var column = Columns.TryGetValue(query.Sort, out var found) ? found : "Id";
        var direction = query.Order?.ToLower() == "desc" ? "DESC" : "ASC";
        var where = terms.Count > 0 ? "WHERE " + string.Join(" AND ", terms) : "";
        var sql = $"SELECT * FROM Products {where} ORDER BY {column} {direction} LIMIT {query.PageSize}";
        return Ok(await connection.QueryAsync<Product>(sql, values));
    }

    [HttpGet("batch")]
    public IActionResult Batch([FromQuery] string[] codes, string sort, string order)
    {
        var marks = string.Join(", ", codes.Select((_, index) => $"@p{index}"));
        var column = Columns.GetValueOrDefault(sort, "Id");
        var direction = string.Equals(order, "desc", StringComparison.OrdinalIgnoreCase) ? "DESC" : "ASC";
        using var command = new SqlCommand($"SELECT * FROM Products WHERE Code IN ({marks})", link);
        command.Parameters.AddWithValue("@p0", codes[0]);
        command.CommandText += $" ORDER BY {column} {direction}";
        return Ok(command.ExecuteReader());
    }

    [HttpPost]
    public async Task<IActionResult> Create(NewProduct input, IFormFile image)
    {
        var product = new Product { Name = input.Name, Picture = $"{Guid.NewGuid()}.png" };
        db.Add(product);
        await db.SaveChangesAsync();
        await using var stream = System.IO.File.Create(Path.Combine("images", product.Picture));
        await image.CopyToAsync(stream);
        await db.Database.ExecuteSqlRawAsync($"CALL Reindex({product.Id})");
        return Redirect($"/products/{product.Id}");
    }

    [HttpGet("manual")]
    public IActionResult Manual(string name)
    {
        if (name.Contains("..") || Path.IsPathRooted(name))
        {
            return BadRequest();
        }
        return PhysicalFile(Path.Combine("/srv/manuals", name), "application/pdf");
    }

    [HttpGet("rates")]
    public async Task<IActionResult> Rates(string currency)
    {
        var address = new UriBuilder("https://rates.example.com") { Query = $"base={currency}" };
        await client.GetAsync(address.Uri);
        return Ok(await client.GetStringAsync($"{Settings.RatesUrl}/latest?base={currency}"));
    }
}
