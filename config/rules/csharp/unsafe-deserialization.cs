public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Load(string state, IFormFile file)
    {
        var formatter = new BinaryFormatter();
        // ruleid: csharp-unsafe-deserialization
        formatter.Deserialize(new MemoryStream(Convert.FromBase64String(state)));
        // ruleid: csharp-unsafe-deserialization
        formatter.Deserialize(file.OpenReadStream());
        var settings = new JsonSerializerSettings { TypeNameHandling = TypeNameHandling.All };
        var body = await new StreamReader(Request.Body).ReadToEndAsync();
        // ruleid: csharp-unsafe-deserialization
        JsonConvert.DeserializeObject<object>(body, settings);
        // ok: csharp-unsafe-deserialization
        JsonConvert.DeserializeObject<Cart>(state);
        // ok: csharp-unsafe-deserialization
        JsonSerializer.Deserialize<Cart>(state);
    }
}
