app.get("/sql", async (req, res) => {
  const { name, ids } = req.body;
  // ruleid: javascript-sql-injection
  db.query(`SELECT * FROM users WHERE name = '${name}'`);
  let sql = "SELECT * FROM users ORDER BY ";
  sql += req.query.sort;
  // ruleid: javascript-sql-injection
  db.all(sql, done);
  // ruleid: javascript-sql-injection
  await prisma.$queryRawUnsafe("SELECT * FROM users WHERE id = " + req.params.id);
  // ruleid: javascript-sql-injection
  db.query(req.body.statement);
  // ok: javascript-sql-injection
  db.query("SELECT * FROM users WHERE name = ?", [name]);
  // ok: javascript-sql-injection
  db.query("SELECT * FROM users WHERE name LIKE ?", [`%${name}%`]);
  // ok: javascript-sql-injection
  pool.query({ text: "SELECT * FROM users WHERE name LIKE $1", values: [`%${name}%`] });
  // ok: javascript-sql-injection
  db.prepare("SELECT * FROM users WHERE name LIKE ?").all(`%${name}%`);
  // ok: javascript-sql-injection
  await prisma.$queryRaw`SELECT * FROM users WHERE name = ${name}`;
  // ok: javascript-sql-injection
  db.query(sql`SELECT * FROM users WHERE name = ${name}`);
  // ok: javascript-sql-injection
  db.query(`SELECT * FROM users WHERE id IN (${ids.map(() => "?").join()})`, ids);
  // ok: javascript-sql-injection
  db.query("SELECT * FROM users WHERE name = " + db.escape(name));
});

app.post('/a', async function (request, response) {
  var name = request.body.name;
  if (!name) return response.status(400).send('no');
  // ruleid: javascript-sql-injection
  const r = await client.query("SELECT * FROM a WHERE n='" + name + "'");
  // ruleid: javascript-sql-injection
  const [rows] = await connection.execute(`SELECT * FROM a WHERE n='${name}'`);
  // ruleid: javascript-sql-injection
  db.get(`SELECT * FROM a WHERE n='${name}'`, (e, row) => {});
  // ruleid: javascript-sql-injection
  db.run("DELETE FROM a WHERE id=" + request.params.id);
});

module.exports = {
  async convert(req, res) {
    const { file, format = "png" } = req.query;
    connection.query(
      // ruleid: javascript-sql-injection
      "SELECT * FROM users WHERE name = '" + req.body.name + "' AND pin = " + req.body.pin,
      (error, rows) => res.json(rows),
    );
    // ruleid: javascript-sql-injection
    models.sequelize.query(`SELECT * FROM items WHERE name LIKE '%${file}%'`).then(done);
    // ruleid: javascript-sql-injection
    knex("items").whereRaw(`name = '${file}'`);
    // ok: javascript-sql-injection
    knex("items").whereRaw("name = ?", [file]);
  },
};

function getUser(id, cb) {
  // ruleid: javascript-sql-interpolation
  db.query("SELECT * FROM users WHERE id = " + id, cb);
}

class Users {
  async byEmail(email) {
    const query = `SELECT * FROM users WHERE email = '${email}'`;
    // ruleid: javascript-sql-interpolation
    return this.pool.query(query);
  }
}
