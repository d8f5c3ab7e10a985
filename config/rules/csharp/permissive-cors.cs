public class Setup
{
    void Run()
    {
        // ruleid: csharp-permissive-cors
        policy.SetIsOriginAllowed(_ => true).AllowAnyHeader().AllowCredentials();
        // ok: csharp-permissive-cors
        policy.WithOrigins("https://shop.example.com").AllowCredentials();
        // ok: csharp-permissive-cors
        policy.AllowAnyOrigin();
    }
}
