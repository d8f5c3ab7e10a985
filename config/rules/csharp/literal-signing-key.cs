public class Setup
{
    void Run()
    {
        // ruleid: csharp-literal-signing-key
        var key = new SymmetricSecurityKey(Encoding.UTF8.GetBytes("change-me"));
        // ruleid: csharp-literal-signing-key
        const string Secret = "change-me";
        var named = new SymmetricSecurityKey(Encoding.UTF8.GetBytes(Secret));
        // ruleid: csharp-literal-signing-key
        var text = "change-me";
        var bytes = Encoding.ASCII.GetBytes(text);
        var third = new SymmetricSecurityKey(bytes);
        // ok: csharp-literal-signing-key
        var configured = new SymmetricSecurityKey(Encoding.UTF8.GetBytes(config["Jwt:Key"]));
        // ruleid: csharp-default-signing-key
        var fallback = config["Jwt:Key"] ?? "change-me";
        // ok: csharp-default-signing-key
        var issuer = config["Jwt:Issuer"] ?? "shop";
    }
}
