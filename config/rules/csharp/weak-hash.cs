public class Setup
{
    void Run()
    {
        // ruleid: csharp-weak-password-hash
        using var md5 = MD5.Create();
        var old = md5.ComputeHash(Encoding.UTF8.GetBytes(password));
        // ruleid: csharp-fast-password-hash
        var fast = SHA256.HashData(Encoding.UTF8.GetBytes(salt + user.Password));
        // ok: csharp-weak-password-hash
        var avatar = MD5.HashData(Encoding.UTF8.GetBytes(email));
        // ok: csharp-fast-password-hash
        var token = SHA256.HashData(Encoding.UTF8.GetBytes(passwordResetToken));
    }
}
