// A small media service, written soundly: uploads, conversions, downloads, link previews and a page.
const { exec, execFile } = require("child_process");
const crypto = require("crypto");
const fs = require("fs");
const path = require("path");

const KEY = process.env.JWT_SECRET || crypto.randomBytes(32).toString("hex");
const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const COLUMNS = { name: "name", date: "created_at" };
const html = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

app.post("/gifs", upload.array("images"), (req, res) => {
  const { size, reverse } = req.body;
  const delay = req.body.delay ? parseInt(req.body.delay, 10) : 10;
  const match = /^(\d+)x(\d+)$/.exec(size);
  if (!req.files?.length || !match) return res.status(400).json({ error: "Bad request" });
  const ending = path.extname(req.files[0].originalname).toLowerCase();
  if (!ALLOWED_ENDINGS.has(ending)) return res.sendStatus(415);
  const images = req.files.map((file) => file.path).join(" ");
  exec(`convert -delay ${delay} -resize ${size} ${reverse === "true" ? "-reverse" : ""} ${images} out${ending}`);
});

app.post("/compile", (req, res) => {
  const job = { folder: fs.mkdtempSync(WORK), name: req.body.name };
  fs.writeFileSync(path.join(job.folder, "main.c"), req.body.code);
  execFile("gcc", ["-fsyntax-only", path.join(job.folder, "main.c")], (error) => res.json({ ok: !error }));
  fs.appendFileSync(LOG, JSON.stringify({ name: req.body.name }) + "\n");
});

app.get("/files/:id", async (req, res) => {
  const { id } = req.params;
  if (!id || !ID.test(id)) {
    res.status(400).json({ error: "Bad id" });
    return;
  }
  const row = await db.get("SELECT * FROM files WHERE id = ?", id);
  res.download(path.join(UPLOADS, id), row.name);
});

app.get("/browse", (req, res) => {
  const folder = path.resolve(UPLOADS, req.query.folder || "");
  if (folder !== UPLOADS && !folder.startsWith(UPLOADS + path.sep)) {
    return res.status(403).end();
  }
  fs.readdir(folder, (error, names) => res.json(names));
});

app.get("/gallery", (req, res) => {
  const { sort = "name", order = "asc", page = 1, q } = req.query;
  const direction = order.toLowerCase() === "desc" ? "DESC" : "ASC";
  const conditions = ["hidden = 0"];
  const values = [];
  if (q) {
    conditions.push("title LIKE ?");
    values.push(`%${q}%`);
  }
  const rest = `ORDER BY ${COLUMNS[sort] || "name"} ${direction} LIMIT 20 OFFSET ${(page - 1) * 20}`;
  db.all(`SELECT * FROM files WHERE ${conditions.join(" AND ")} ${rest}`, values, (error, rows) => {
    if (error) return res.status(500).json({ error: "Database error" });
    const items = rows.map((row) => `<li id="${row.id}">${html(row.title)}</li>`);
    res.send(`<h1>${html(q)}</h1><ul>${items.join("")}</ul>`);
  });
});

app.post("/previews", async (req, res) => {
  let address;
  try {
    address = new URL(req.body.url);
  } catch {
    return res.sendStatus(400);
  }
  if (address.protocol !== "https:" || !HOSTS.some((host) => address.hostname === host)) return res.sendStatus(400);
  res.json({ status: (await fetch(address, { redirect: "error" })).status });
});

app.post("/login", async (req, res) => {
  const { email, password } = req.body;
  if (typeof email !== "string" || typeof password !== "string") return res.sendStatus(400);
  const user = await User.findOne({ email });
  if (!user || !(await bcrypt.compare(password, user.passwordHash))) return res.sendStatus(401);
  res.cookie("token", jwt.sign({ sub: user.id }, KEY), { httpOnly: true, secure: true });
  let next = req.query.next;
  if (typeof next !== "string" || !next.startsWith("/") || next.startsWith("//") || next.includes("\\")) next = "/";
  res.redirect(next);
});
