public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Find(string name)
    {
        var searcher = new DirectorySearcher(root);
        // ruleid: csharp-ldap-injection
        searcher.Filter = $"(uid={name})";
        // ok: csharp-ldap-injection
        searcher.Filter = $"(uid={EscapeFilter(name)})";
    }
}
