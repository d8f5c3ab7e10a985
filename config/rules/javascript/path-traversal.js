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
