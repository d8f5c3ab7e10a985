public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Run(string formula)
    {
        // ruleid: csharp-code-injection
        await CSharpScript.EvaluateAsync<double>(formula);
        // ruleid: csharp-code-injection
        shell.AddScript($"Get-Item {formula}");
        // ok: csharp-code-injection
        await CSharpScript.EvaluateAsync("Text.Length", globals: new Globals(formula));
    }
}
