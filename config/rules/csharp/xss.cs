public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Greet(string name)
    {
        // ruleid: csharp-xss
        Content($"<h1>Hello {name}</h1>", "text/html");
        // ruleid: csharp-xss
        Results.Content("<p>" + name + "</p>", "text/html; charset=utf-8");
        // ruleid: csharp-xss
        var page = new ContentResult { ContentType = "text/html", Content = $"<p>{name}</p>" };
        // ruleid: csharp-xss
        ViewBag.Note = new HtmlString(name);
        Response.ContentType = "text/html";
        // ruleid: csharp-xss
        await Response.WriteAsync($"<p>{name}</p>");
        // ok: csharp-xss
        Content($"<h1>Hello {WebUtility.HtmlEncode(name)}</h1>", "text/html");
        // ok: csharp-xss
        Content($"Hello {name}", "text/plain");
    }
}
