public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Fetch(string url, string host, Hook hook)
    {
        // ruleid: csharp-ssrf
        await _httpClient.GetStringAsync(url);
        // ruleid: csharp-ssrf
        await client.PostAsJsonAsync(new Uri(hook.Target), new { ok = true });
        // ruleid: csharp-ssrf
        var message = new HttpRequestMessage(HttpMethod.Get, $"https://{host}/status");
        // ok: csharp-ssrf
        await client.GetAsync($"https://api.example.com/users/{host}");
        // ok: csharp-ssrf
        await client.GetAsync($"users/{host}");
        // ok: csharp-ssrf
        await client.GetAsync("https://api.example.com/?q=" + host);
    }

    [HttpPost]
    public async Task<IActionResult> Scheme(string url)
    {
        if (!Uri.TryCreate(url, UriKind.Absolute, out var uri) || uri.Scheme != "https") return BadRequest();
        // ruleid: csharp-ssrf
        await client.GetAsync(uri);
    }

    [HttpPost]
    public async Task<IActionResult> Listed(string url)
    {
        var uri = new Uri(url);
        if (!Hosts.Contains(uri.Host)) return BadRequest();
        // ok: csharp-ssrf
        await client.GetAsync(uri);
        // ok: csharp-ssrf
        await client.GetAsync(url);
    }
}
