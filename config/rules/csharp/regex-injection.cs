public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Find(string term)
    {
        // ruleid: csharp-regex-injection
        var pattern = new Regex(term);
        // ok: csharp-regex-injection
        var literal = new Regex(Regex.Escape(term));
    }
}
