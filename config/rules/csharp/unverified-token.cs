public class Setup
{
    void Run()
    {
        // ruleid: csharp-unverified-token
        parameters.RequireSignedTokens = false;
        // ruleid: csharp-unverified-token
        parameters.SignatureValidator = (token, _) => new JsonWebToken(token);
        // ok: csharp-unverified-token
        parameters.ValidateAudience = false;
    }
}
