public class Setup
{
    void Run()
    {
        // ruleid: csharp-debug-mode
        app.UseDeveloperExceptionPage();
        if (app.Environment.IsDevelopment())
        {
            // ok: csharp-debug-mode
            app.UseDeveloperExceptionPage();
        }
    }
}
