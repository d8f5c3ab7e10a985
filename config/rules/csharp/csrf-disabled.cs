public class AccountController : Controller
{
    // ruleid: csharp-csrf-disabled
    [IgnoreAntiforgeryToken]
    public IActionResult Close() => View();

    // ok: csharp-csrf-disabled
    [ValidateAntiForgeryToken]
    public IActionResult Rename() => View();
}
