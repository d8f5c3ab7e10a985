public class Setup
{
    void Run()
    {
        // ruleid: csharp-tls-verification-disabled
        handler.ServerCertificateCustomValidationCallback = (_, _, _, _) => true;
        // ruleid: csharp-tls-verification-disabled
        ServicePointManager.ServerCertificateValidationCallback += delegate { return true; };
        // ok: csharp-tls-verification-disabled
        handler.ServerCertificateCustomValidationCallback = (_, _, _, errors) => errors == SslPolicyErrors.None;
        if (environment.IsDevelopment())
        {
            // ok: csharp-tls-verification-disabled
            handler.ServerCertificateCustomValidationCallback = (_, _, _, _) => true;
        }
    }
}
