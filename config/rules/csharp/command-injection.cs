public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Ping(string host, Job job)
    {
        // ruleid: csharp-command-injection
        Process.Start("bash", $"-c \"ping {host}\"");
        // ruleid: csharp-command-injection
        Process.Start(job.Program);
        var info = new ProcessStartInfo
        {
            FileName = "cmd.exe",
            // ruleid: csharp-command-injection
            Arguments = "/c ping " + host,
        };
        var listed = new ProcessStartInfo("ping");
        // ok: csharp-command-injection
        listed.ArgumentList.Add(host);
        // ok: csharp-command-injection
        Process.Start(listed);
    }
}
