const { exec, execFile, spawn } = require("child_process");
const cp = require("node:child_process");
const fs = require("fs");
const path = require("path");
const ldap = require("ldapjs");
const xpath = require("xpath");
const serialize = require("node-serialize");

app.get("/shell", (req, res) => {
  // ruleid: javascript-command-injection
  exec("ping " + req.query.host, done);
  const { host } = req.body;
  // ruleid: javascript-command-injection
  cp.execSync(`ping ${host}`);
  // ruleid: javascript-command-injection
  spawn("ping", [host], { shell: true });
  // ruleid: javascript-command-injection
  spawn("sh", ["-c", `ping ${host}`]);
  // ok: javascript-command-injection
  execFile("ping", [host]);
  // ok: javascript-command-injection
  exec(`ping -c ${parseInt(req.query.count, 10)} localhost`);
  // ok: javascript-command-injection
  exec(COMMANDS[host]);
  // ok: javascript-command-injection
  /\w+/.exec(host);
});

app.get("/checked", (req, res) => {
  const { query } = req;
  // ruleid: javascript-command-injection
  exec(`ping ${query.host}`);
  const host = req.query.host;
  if (!ALLOWED.includes(host)) return res.sendStatus(400);
  // ok: javascript-command-injection
  exec(`ping ${host}`);
  if (!/^\w+$/.test(req.params.name)) return res.sendStatus(400);
  // ok: javascript-command-injection
  exec(`id ${req.params.name}`);
});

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

app.post("/code", (req, res) => {
  // ruleid: javascript-code-injection
  eval(req.body.sum);
  // ruleid: javascript-code-injection
  new Function("x", `return ${req.body.sum}`);
  // ruleid: javascript-code-injection
  vm.runInNewContext(req.body.sum);
  // ok: javascript-code-injection
  ejs.render("<%= name %>", { name: req.body.name });
  // ruleid: javascript-unsafe-deserialization
  serialize.unserialize(req.cookies.state);
  // ok: javascript-unsafe-deserialization
  JSON.parse(req.cookies.state);
  // ruleid: javascript-ldap-injection
  client.search(BASE, { filter: `(uid=${req.body.name})` }, done);
  // ok: javascript-ldap-injection
  client.search(BASE, { filter: new ldap.EqualityFilter({ attribute: "uid", value: req.body.name }) });
  // ruleid: javascript-xpath-injection
  xpath.select(`//user[@name='${req.body.name}']`, tree);
  // ok: javascript-xpath-injection
  xpath.select("//user", parse(req.body.xml));
});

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

app.get("/urls", async (req, res) => {
  const url = req.query.url;
  // ruleid: javascript-ssrf
  await fetch(url);
  // ruleid: javascript-ssrf
  await axios.get(`http://${req.query.host}/status`);
  // ruleid: javascript-ssrf
  await axios({ method: "get", url: url });
  // ok: javascript-ssrf
  await fetch(`https://api.example.com/users/${url}`);
  // ok: javascript-ssrf
  await axios.post(`${API_URL}/users/${url}`, req.body);
  // ruleid: javascript-open-redirect
  res.redirect(req.query.next || "/");
  // ok: javascript-open-redirect
  res.redirect("/users/" + req.params.id);
  // ok: javascript-open-redirect
  res.redirect(req.originalUrl + "/");
  if (!HOSTS.includes(new URL(url).hostname)) return res.sendStatus(400);
  // ok: javascript-ssrf
  await fetch(url);
});

app.get("/hello", (req, res) => {
  const name = req.query.name;
  // ruleid: javascript-xss
  res.send(`<h1>Hello ${name}</h1>`);
  // ruleid: javascript-xss
  res.status(404).send("No " + name);
  // ruleid: javascript-xss
  res.send(req.query.name);
  // ok: javascript-xss
  res.send(`<h1>Hello ${escapeHtml(name)}</h1>`);
  // ok: javascript-xss
  res.send({ message: `Hello ${name}` });
  // ok: javascript-xss
  res.json(`Hello ${name}`);
  // ok: javascript-xss
  res.type("text/plain").send(`Hello ${name}`);
  // ok: javascript-xss
  res.render("hello", { name });
});

router.get("/koa", async (ctx) => {
  // ruleid: javascript-command-injection
  exec(`ping ${ctx.request.body.host}`);
  // ruleid: javascript-xss
  ctx.body = `<p>${ctx.query.name}</p>`;
});

fastify.get("/fastify", async (request, reply) => {
  // ruleid: javascript-open-redirect
  reply.redirect(request.query.next);
  // ok: javascript-xss
  reply.send(`Hello ${request.query.name}`);
});

function page() {
  const name = new URLSearchParams(window.location.search).get("name");
  // ruleid: javascript-xss
  title.innerHTML = name;
  // ruleid: javascript-xss
  render(<p dangerouslySetInnerHTML={{ __html: name }} />);
  // ok: javascript-xss
  title.textContent = name;
}
