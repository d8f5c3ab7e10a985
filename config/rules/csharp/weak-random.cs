public class Setup
{
    void Run()
    {
        // ruleid: csharp-weak-random
        user.ResetCode = new Random().Next(100000, 999999).ToString();
        // ok: csharp-weak-random
        user.ResetCode = RandomNumberGenerator.GetInt32(100000, 999999).ToString();
    }
}
