const fs = require("fs");
const path = require("path");

app.get("/files", (req, res) => {
  const file = path.join(ROOT, req.query.name);
  // ruleid: javascript-path-traversal
  fs.readFile(file, done);
  // ruleid: javascript-path-traversal
  res.sendFile(file);
  // ok: javascript-path-traversal
  res.sendFile(req.query.name, { root: ROOT });
  // ok: javascript-path-traversal
  fs.readFileSync(path.join(ROOT, path.basename(req.query.name)));
  // ok: javascript-path-traversal
  fs.unlinkSync(req.file.path);
  // ok: javascript-path-traversal
  fs.writeFileSync("notes.txt", req.body.text);
  if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(404);
  // ok: javascript-path-traversal
  fs.createReadStream(file);
});

http.createServer(function (req, res) {
  // ruleid: javascript-path-traversal
  fs.readFile('.' + req.url, cb);
});

app.post('/a', async function (request, response) {
  var name = request.body.name;
  if (!name) return response.status(400).send('no');
  const p = path.normalize(name).replace(/^(\.\.(\/|\\|$))+/, '');
  // ok: javascript-path-traversal
  fs.readFileSync(path.join(ROOT, p));
});

export default async function handler(req, res) {
  const { slug } = req.query
  // ruleid: javascript-path-traversal
  const data = fs.readFileSync(path.join(process.cwd(), 'posts', `${slug}.md`), 'utf8')
}

module.exports = {
  async convert(req, res) {
    const { file, format = "png" } = req.query;
    // ruleid: javascript-path-traversal
    await fs.readFile(`${__dirname}/uploads/${file}`, "utf8");
    // ruleid: javascript-path-traversal
    res.download(path.resolve("uploads", decodeURIComponent(file)));
  },
};

app.post("/checks", async (req, res) => {
  const { a, b, c, d, e, f } = req.body;
  const unresolved = `${ROOT}/${a}`;
  if (!unresolved.startsWith(ROOT)) return res.sendStatus(403);
  // ruleid: javascript-path-traversal
  fs.readFileSync(unresolved);
  const joined = ROOT + "/" + b;
  const resolved = path.resolve(joined);
  if (!resolved.startsWith(ROOT + path.sep)) return res.sendStatus(403);
  // ok: javascript-path-traversal
  fs.readFileSync(joined);
  // ruleid: javascript-path-traversal
  fs.readFileSync(path.join(ROOT, c.replace("../", "")));
  if (!c || c.includes("..") || c.includes("/")) return res.status(400).end();
  // ok: javascript-path-traversal
  fs.readFileSync(path.join(ROOT, c));
  const target = path.resolve(ROOT, d);
  const inside = path.relative(ROOT, target);
  if (inside.startsWith("..") || path.isAbsolute(inside)) return res.sendStatus(403);
  // ok: javascript-path-traversal
  await fs.promises.rm(target);
  if (!e.endsWith(".txt") || !fs.existsSync(path.join(ROOT, e))) return res.sendStatus(404);
  // ruleid: javascript-path-traversal
  await fs.promises.rename(req.file.path, path.join(ROOT, e));
  const warned = path.join(ROOT, f);
  if (!warned.startsWith(ROOT)) {
    console.warn("outside the root");
  }
  // ruleid: javascript-path-traversal
  fs.createReadStream(warned).pipe(res);
  // ruleid: javascript-path-traversal
  fs.writeFileSync(path.join(ROOT, req.file.originalname), req.file.buffer);
  // ok: javascript-path-traversal
  fs.writeFileSync(path.join(ROOT, randomUUID() + path.extname(req.file.originalname)), req.file.buffer);
});

function unpack(zip, folder) {
  for (const entry of zip.getEntries()) {
    // ruleid: javascript-zip-slip
    fs.writeFileSync(path.join(folder, entry.entryName), entry.getData());
    const place = path.resolve(folder, entry.entryName);
    if (!place.startsWith(folder + path.sep)) continue;
    // ok: javascript-zip-slip
    fs.writeFileSync(place, entry.getData());
  }
  stream.pipe(require("unzipper").Parse()).on("entry", (entry) => {
    // ruleid: javascript-zip-slip
    entry.pipe(fs.createWriteStream(`${folder}/${entry.path}`));
    // ok: javascript-zip-slip
    entry.pipe(fs.createWriteStream(path.join(folder, path.basename(entry.path))));
  });
}

app.post("/libraries", (req, res) => {
  // ok: javascript-path-traversal
  bucket.createWriteStream({ filename: req.body.name });
  const file = path.join(ROOT, req.body.name);
  if (!isPathInside(file, ROOT)) return res.sendStatus(400);
  // ok: javascript-path-traversal
  fs.createReadStream(file);
});

app.post("/named", upload.single("sheet"), (req, res) => {
  // ok: javascript-path-traversal
  fs.renameSync(req.file.path, path.join(ROOT, `${Date.now()}-${req.file.originalname}`));
  const { user } = req;
  // ok: javascript-path-traversal
  fs.readFileSync(user.avatar);
  const sheet = req.files.sheet;
  // ruleid: javascript-path-traversal
  sheet.mv(path.join(ROOT, sheet.name));
});

app.get("/images/:id", (req, res) => {
  const { id } = req.params;
  db.get("SELECT * FROM images WHERE id = ?", [id], (error, row) => {
    if (error || !row) return res.sendStatus(404);
    // ok: javascript-path-traversal
    res.sendFile(path.join(ROOT, id));
  });
});

app.get("/noted", (req, res) => {
  const name = req.query.name;
  if (name.includes("..")) logger.warn("Dots in a name");
  // ruleid: javascript-path-traversal
  res.sendFile(path.join(ROOT, name));
});

app.get("/patterns", (req, res) => {
  const { nested, flat } = req.query;
  if (!/^[\w./-]+$/.test(nested) || !/^[\w-]+\.txt$/.test(flat)) return res.sendStatus(400);
  // ruleid: javascript-path-traversal
  res.sendFile(path.join(ROOT, nested));
  // ok: javascript-path-traversal
  res.sendFile(path.join(ROOT, flat));
});

function spool(req) {
  // ok: javascript-path-traversal
  fs.mkdirSync(req.payload.config.folder);
}

app.post("/bundle", (req, res) => {
  // ok: javascript-path-traversal
  for (const file of req.body.files.map(locate)) fs.createReadStream(file);
  const extras = req.body.extras.map((extra) => locate(extra));
  // ok: javascript-path-traversal
  for (const each of extras) fs.createReadStream(each);
  const joined = path.join(ROOT, req.body.cover);
  if (joined.includes("..")) return res.sendStatus(400);
  // ruleid: javascript-path-traversal
  archive.file(joined, { name: "cover" });
});

app.get("/rooted", (req, res) => {
  // ok: javascript-path-traversal
  fs.readFileSync(path.join(ROOT, path.resolve("/", req.query.name)));
  // ruleid: javascript-path-traversal
  fs.readFileSync(path.resolve("/", req.query.name));
  // ruleid: javascript-path-traversal
  fs.readFileSync(path.join(ROOT, (req.query.name || "").trim()));
});

app.get("/segments", (req, res) => {
  const wanted = req.query.name;
  if (wanted.split("/").includes("..")) return res.sendStatus(400);
  // ok: javascript-path-traversal
  fs.readFileSync(path.join(ROOT, wanted));
});

app.get("/leaf", (req, res) => {
  const { leaf } = req.query;
  if (/[\\/]/.test(leaf)) return res.sendStatus(400);
  // ok: javascript-path-traversal
  fs.readFileSync(path.join(ROOT, leaf));
});

app.get("/escaped-for-a-place", (req, res) => {
  // ruleid: javascript-path-traversal
  fs.readFileSync("/srv/notes/" + escapeHtml(req.query.first));
  // ruleid: javascript-path-traversal
  fs.readFileSync("/srv/notes/" + shellQuote(req.query.second));
  // ok: javascript-path-traversal
  fs.readFileSync("/srv/notes/" + validator.escape(req.query.third));
});
