public class Setup
{
    void Run()
    {
        // ruleid: csharp-weak-cipher
        using var des = DES.Create();
        // ok: csharp-weak-cipher
        using var aes = Aes.Create();
        // ruleid: csharp-weak-cipher
        aes.Mode = CipherMode.ECB;
        var encryptor = aes.CreateEncryptor();
    }
}
