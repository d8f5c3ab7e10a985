public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Read(string name, IFormFile file)
    {
        // ruleid: csharp-path-traversal
        await System.IO.File.ReadAllBytesAsync(Path.Combine(_root, name));
        // ruleid: csharp-path-traversal
        PhysicalFile(Path.GetFullPath($"{_root}/{name}"), "text/plain");
        // ruleid: csharp-path-traversal
        using var stream = new FileStream(Path.Combine(_root, file.FileName), FileMode.Create);
        // ok: csharp-path-traversal
        System.IO.File.Delete(Path.Combine(_root, Path.GetFileName(name)));
        // ok: csharp-path-traversal
        System.IO.File.Create(Path.Combine(_root, Guid.NewGuid() + Path.GetExtension(file.FileName)));
        // ok: csharp-path-traversal
        System.IO.File.WriteAllText("notes.txt", name);
        // ok: csharp-path-traversal
        System.IO.File.Delete(Regex.Replace(name, "[^a-z]", ""));
        // ok: csharp-path-traversal
        using var reader = new StreamReader(file.OpenReadStream());
    }

    [HttpPost]
    public async Task<IActionResult> Resolved(string name)
    {
        var path = Path.GetFullPath(Path.Combine(_root, name));
        if (!path.StartsWith(_root + Path.DirectorySeparatorChar)) return NotFound();
        // ok: csharp-path-traversal
        return PhysicalFile(path, "text/plain");
    }

    [HttpPost]
    public async Task<IActionResult> Helped(string name)
    {
        var path = Path.Combine(_root, name);
        if (!IsInside(_root, path)) return NotFound();
        // ok: csharp-path-traversal
        return PhysicalFile(path, "text/plain");
    }

    [HttpPost]
    public async Task<IActionResult> Unresolved(string name)
    {
        var path = Path.Combine(_root, name);
        if (!path.StartsWith(_root)) return NotFound();
        // ruleid: csharp-path-traversal
        return PhysicalFile(path, "text/plain");
    }
}
