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

app.patch("/lists", async (req, res) => {
  const { sort = "id", order = "asc", kind, tags } = req.query;
  if (order !== "asc" && order !== "desc") return res.status(400).json({ error: "bad order" });
  // ok: javascript-sql-injection
  db.all(`SELECT * FROM items ORDER BY id ${order}`);
  // ruleid: javascript-sql-injection
  db.all(`SELECT * FROM items ORDER BY ${sort}`);
  let query = "SELECT * FROM items";
  if (kind !== "all") {
    query += ` WHERE kind = '${kind}'`;
  }
  // ruleid: javascript-sql-injection
  await dbAll(query);
  // ruleid: javascript-sql-injection
  db.all(`SELECT * FROM items WHERE tag IN (${tags.map((tag) => `'${tag}'`).join()})`);
  // ok: javascript-sql-injection
  db.all(`SELECT * FROM items WHERE ${tags.map((tag) => "tag = ?").join(" OR ")}`, tags);

  const chosen = { title: req.body.title, colour: req.body.colour };
  // ok: javascript-sql-injection
  db.run(`UPDATE items SET ${Object.keys(chosen).map((key) => `${key} = ?`).join()}`, Object.values(chosen));
  const allowed = Object.keys(req.body).filter((key) => COLUMNS.includes(key));
  // ok: javascript-sql-injection
  db.run(`UPDATE items SET ${allowed.map((key) => `${key} = ?`).join()}`);
  // ruleid: javascript-sql-injection
  db.run(`UPDATE items SET ${Object.keys(req.body).map((key) => `${key} = ?`).join()}`);
  const sets = [];
  for (const [column, value] of Object.entries(req.body)) sets.push(`${column} = ?`);
  // ruleid: javascript-sql-injection
  db.run(`UPDATE items SET ${sets.join()}`);
  const known = [];
  for (const [field, value] of Object.entries(req.body)) {
    if (!COLUMNS.includes(field)) continue;
    known.push(`${field} = ?`);
  }
  // ok: javascript-sql-injection
  db.run(`UPDATE items SET ${known.join()}`);
});

app.get("/fallback", async (req, res) => {
  let column = req.query.column;
  if (!COLUMNS.includes(column)) column = "id";
  // ok: javascript-sql-injection
  db.all(`SELECT * FROM items ORDER BY ${column}`);
  const email = req.query.email;
  if (!/^[^\s@]+@[^\s@]+$/.test(email)) return res.sendStatus(400);
  // ruleid: javascript-sql-injection
  db.all(`SELECT * FROM users WHERE email = '${email}'`);
  // ruleid: javascript-sql-injection
  repository.createQueryBuilder("u").where(`u.email = '${email}'`);
  // ok: javascript-sql-injection
  repository.createQueryBuilder("u").where("u.email LIKE :email", { email: `%${email}%` });
  // ruleid: javascript-sql-injection
  await db.select().from(users).orderBy(sql.raw(email));
});

app.post("/bound", async (req, res) => {
  const { name, tags } = req.body;
  const user = await db.get("SELECT * FROM users WHERE name = ?", [name]);
  // ok: javascript-sql-injection
  db.all(`SELECT * FROM items WHERE owner = ${user.id}`);
  const marks = tags.map((tag) => {
    values.push(tag);
    return `$${values.length}`;
  });
  // ok: javascript-sql-injection
  db.query(`SELECT * FROM items WHERE tag IN (${marks.join()})`, values);
});

async function newest(request) {
  const result = await request.query("SELECT MAX(id) AS id FROM items");
  // ok: javascript-sql-injection
  return request.query(`SELECT * FROM items WHERE id = ${result.recordset[0].id}`);
}

app.patch("/known-keys", (req, res) => {
  const keys = Object.keys(req.body);
  const unknown = keys.filter((key) => !COLUMNS.includes(key));
  if (unknown.length > 0) return res.sendStatus(400);
  // ok: javascript-sql-injection
  db.run(`UPDATE items SET ${keys.map((key) => `${key} = ?`).join()}`);
});

app.get("/drizzle", async (req, res) => {
  // ok: javascript-sql-injection
  await db.execute(sql`SELECT * FROM ${sql.raw(TABLE)} WHERE name = ${req.query.name}`);
  // ruleid: javascript-sql-injection
  await db.execute(sql`SELECT * FROM items ORDER BY ${sql.raw(req.query.sort)}`);
});

app.get("/numbered", (req, res) => {
  const bound = [];
  // ok: javascript-sql-injection
  pool.query(`SELECT * FROM notes WHERE title = $${bound.push(req.query.title)}`, bound);
  // ok: javascript-sql-injection
  pool.query(`SELECT * FROM "${req.query.table.replace(/"/g, '""')}"`);
});

// ok: javascript-sql-interpolation
const indexesOf = (table) => knex.raw(`PRAGMA index_list('${table}')`);

app.get("/joined", (req, res) => {
  // ruleid: javascript-sql-injection
  getDb().all(["SELECT * FROM notes WHERE id =", req.query.id].join(" "));
  const claims = jwt.verify(req.headers.authorization, key);
  // ok: javascript-sql-injection
  pool.query(`SELECT * FROM notes WHERE owner = ${claims.id} LIMIT ${req.query.count % 100}`);
});

app.get("/libraries", async (req, res) => {
  const shop = await knex("shops").where({ slug: req.params.slug }).first();
  // ok: javascript-sql-injection
  await db.query(`SELECT * FROM ${shop.shard} ORDER BY ${pgp.as.name(req.query.sort)}`);
  const changes = _.pick(req.body, ["title", "price"]);
  // ok: javascript-sql-injection
  await db.query(`SELECT ${Object.keys(changes).join(", ")} FROM books`);
  // ruleid: javascript-sql-injection
  await db.query(`SELECT ${Object.keys(_.omit(req.body, ["id"])).join(", ")} FROM books`);
});

app.get("/catalogue", (req, res) => {
  const { table, order } = req.query;
  const known = db.prepare("SELECT 1 FROM sqlite_master WHERE name = ?").get(table);
  if (!known) return res.sendStatus(404);
  // ok: javascript-sql-injection
  db.prepare(`SELECT * FROM "${table}"`).all();
  // ruleid: javascript-sql-injection
  db.prepare(`SELECT * FROM books ORDER BY ${order}`).all();
});

app.get("/escaped-for-a-place", async (req, res) => {
  // ruleid: javascript-sql-injection
  await db.query("SELECT * FROM parts WHERE id = " + _.escape(req.query.a));
  // ruleid: javascript-sql-injection
  await db.query("SELECT * FROM parts WHERE id = " + quoteForShell(req.query.b));
  // ruleid: javascript-sql-injection
  await db.query("SELECT * FROM parts WHERE id = " + sanitizeHtml(req.query.c));
  // ok: javascript-sql-injection
  await db.query("SELECT * FROM parts WHERE id = " + sqlEscape(req.query.d));
});
