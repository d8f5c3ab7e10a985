public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Find(string name, int id)
    {
        // ruleid: csharp-xpath-injection
        document.SelectSingleNode($"//user[@name='{name}']");
        // ok: csharp-xpath-injection
        document.SelectSingleNode($"//user[@id={id}]");
    }
}
