public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Leave(string next)
    {
        // ruleid: csharp-open-redirect
        Redirect(next ?? "/");
        // ok: csharp-open-redirect
        LocalRedirect(next);
        // ok: csharp-open-redirect
        Redirect($"/orders/{next}");
        if (!next.StartsWith("/")) return BadRequest();
        // ruleid: csharp-open-redirect
        return Results.Redirect(next);
    }

    [HttpPost]
    public async Task<IActionResult> Stay(Login model)
    {
        // ok: csharp-open-redirect
        return Redirect(Url.IsLocalUrl(model.ReturnUrl) ? model.ReturnUrl : "/");
    }
}
