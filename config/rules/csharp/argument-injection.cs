public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Clone(string url, int depth)
    {
        // ruleid: csharp-argument-injection
        var info = new ProcessStartInfo("git", $"clone {url}") { RedirectStandardOutput = true };
        // ok: csharp-argument-injection
        Process.Start(info);
        // ok: csharp-argument-injection
        Process.Start("git", $"fetch --depth {depth}");
    }
}
