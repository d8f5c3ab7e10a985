public class Users
{
    public User Find(int shop, string name)
    {
        // ruleid: csharp-quoted-sql-argument
        return _connection.QuerySingle<User>($"SELECT * FROM Users WHERE Name = '{name}'");
    }

    public User Bound(string name)
    {
        // ok: csharp-quoted-sql-argument
        return _connection.QuerySingle<User>("SELECT * FROM Users WHERE Name = @name", new { name });
    }
}
