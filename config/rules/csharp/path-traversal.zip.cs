public class Setup
{
    void Run()
    {
        using var archive = ZipFile.OpenRead(upload);
        foreach (var entry in archive.Entries)
        {
            // ruleid: csharp-zip-slip
            var target = Path.Combine(folder, entry.FullName);
            // ok: csharp-zip-slip
            var flat = Path.Combine(folder, entry.Name);
            entry.ExtractToFile(target);
        }
    }
}
