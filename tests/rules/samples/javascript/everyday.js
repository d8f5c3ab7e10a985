// Less tidy code: the same flaws and defences as people tend to write them.
import * as childProcess from "node:child_process";
import { exec as run } from "child_process";
import { promises as fs } from "fs";
import { promisify } from "util";

const execAsync = promisify(childProcess.exec);
const shell = promisify(childProcess.exec);

module.exports = {
  async convert(req, res) {
    const { file, format = "png" } = req.query;
    // ruleid: javascript-command-injection
    const { stdout } = await execAsync(`convert ${file} out.${format}`);
    // ruleid: javascript-command-injection
    run("ls " + file);
    // ruleid: javascript-command-injection
    await shell("ls " + file);
    // ruleid: javascript-command-injection
    require("child_process").exec("ls " + file, (error, out) => res.json(out));
    // ruleid: javascript-command-injection
    childProcess.spawn(req.body.tool, ["--version"]);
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
    // ruleid: javascript-path-traversal
    await fs.readFile(`${__dirname}/uploads/${file}`, "utf8");
    // ruleid: javascript-path-traversal
    res.download(path.resolve("uploads", decodeURIComponent(file)));
    const baseUrl = req.body.server;
    // ruleid: javascript-ssrf
    await fetch(`${baseUrl}/status`);
    // ruleid: javascript-ssrf
    https.get(req.query.url, done);
    let html = "<ul>";
    html += `<li>${file}</li>`;
    // ruleid: javascript-xss
    res.end(html);
    // ruleid: javascript-xss
    res.send("<p>" + String(file).toUpperCase());
  },

  async list(req, res) {
    const sort = ["id", "name"].includes(req.query.sort) ? req.query.sort : "id";
    // ok: javascript-sql-injection
    db.query(`SELECT * FROM items ORDER BY ${sort}`);
    const direction = req.query.order === "desc" ? "DESC" : "ASC";
    const limit = Math.min(Number(req.query.limit) || 10, 100);
    const page = +req.query.page;
    // ok: javascript-sql-injection
    db.query(`SELECT * FROM items ORDER BY id ${direction} LIMIT ${limit} OFFSET ${page * limit}`);
    const values = [];
    let text = "SELECT * FROM items WHERE true";
    if (req.query.name) {
      values.push(`%${req.query.name}%`);
      text += ` AND name LIKE $${values.length}`;
    }
    // ok: javascript-sql-injection
    const { rows } = await db.query(text, values);
    // ok: javascript-path-traversal
    res.sendFile(rows[0].path);
    const marks = req.body.ids.map((id, index) => `$${index + 1}`).join();
    // ok: javascript-sql-injection
    db.query(`DELETE FROM items WHERE id IN (${marks})`, req.body.ids);
    const count = parseInt(req.query.count, 10);
    const ids = req.body.ids.map(Number).join();
    // ok: javascript-sql-injection
    db.query(`DELETE FROM items WHERE id IN (${ids}) LIMIT ${count}`);
    const reply = { message: `Hello ${req.query.name}` };
    // ok: javascript-xss
    res.send(reply);
    db.get("SELECT 1", (error, row) => {
      // ruleid: javascript-command-injection
      run("ls " + req.query.folder);
    });
    const options = { root: UPLOADS };
    // ok: javascript-path-traversal
    res.sendFile(req.params.name, options);
    const { clause, params } = buildFilter(req.query);
    // ok: javascript-sql-injection
    db.query(`SELECT * FROM items WHERE ${clause}`, params);
    // ok: javascript-ssrf
    await fetch(new Request(UPSTREAM, { body: req.body }));
    const item = await Item.create(req.body);
    // ok: javascript-open-redirect
    res.redirect(item.url);
    const checkout = await stripe.checkout.sessions.create({ price: req.body.price });
    // ok: javascript-open-redirect
    res.redirect(303, checkout.url);
    const address = new URL("https://api.example.com/search");
    address.searchParams.set("q", req.query.q);
    // ok: javascript-ssrf
    await fetch(address);
    // ok: javascript-ssrf
    await fetch(`${process.env.API_URL}/items/${req.params.id}`);
    const id = z.string().uuid().parse(req.params.id);
    // ok: javascript-path-traversal
    await fs.readFile(`reports/${id}.pdf`);
    // ok: javascript-xss
    res.send(`Saved ${req.body.ids.length} items`);
  },
};

class Users {
  async byEmail(email) {
    const query = `SELECT * FROM users WHERE email = '${email}'`;
    // ruleid: javascript-sql-interpolation
    return this.pool.query(query);
  }
}

exports.archive = function (folder) {
  // ruleid: javascript-shell-interpolation
  childProcess.execSync("zip -r out.zip " + folder);
};
