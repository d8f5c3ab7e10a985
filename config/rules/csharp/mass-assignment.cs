public class ShopController : ControllerBase
{
    [HttpPost]
    public async Task<IActionResult> Register([FromBody] User user)
    {
        // ruleid: csharp-mass-assignment
        _db.Users.Add(user);
    }

    [HttpPost]
    public async Task<IActionResult> Join(Signup signup)
    {
        var user = new User { Name = signup.Name };
        // ok: csharp-mass-assignment
        _db.Users.Add(user);
    }
}
