// Less tidy code: defences as people tend to write them.
import { promises as fs } from "fs";

module.exports = {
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
