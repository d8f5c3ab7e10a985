public class Setup
{
    void Run()
    {
        // ruleid: csharp-error-detail
        StatusCode(500, new { error = ex.Message, trace = ex.StackTrace });
        // ruleid: csharp-error-detail
        Results.Problem(ex.ToString());
        // ok: csharp-error-detail
        _logger.LogError(ex.ToString());
        // ok: csharp-error-detail
        BadRequest(ex.Message);
    }
}
