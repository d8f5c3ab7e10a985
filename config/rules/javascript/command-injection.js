const { exec, execFile, spawn } = require("child_process");
const cp = require("node:child_process");

import * as childProcess from "node:child_process";
import { exec as run } from "child_process";
import { promisify } from "util";

const execAsync = promisify(childProcess.exec);
const shell = promisify(childProcess.exec);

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

router.get("/koa", async (ctx) => {
  // ruleid: javascript-command-injection
  exec(`ping ${ctx.request.body.host}`);
});

http.createServer(function (req, res) {
  const q = url.parse(req.url, true).query;
  // ruleid: javascript-command-injection
  exec('ls ' + q.dir);
  // ruleid: javascript-command-injection
  setTimeout(() => exec('ls ' + q.dir), 1);
});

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
    db.get("SELECT 1", (error, row) => {
      // ruleid: javascript-command-injection
      run("ls " + req.query.folder);
    });
  },
};

exports.archive = function (folder) {
  // ruleid: javascript-shell-interpolation
  childProcess.execSync("zip -r out.zip " + folder);
};

app.post("/guards", async (req, res) => {
  const { a, b, c, d, e, f, g, h, i, j, k, l, m, n } = req.body;
  if (!a || typeof a !== "string" || !/^[\w.-]+$/.test(a)) {
    return res.status(400).json({ error: "bad name" });
  }
  // ok: javascript-command-injection
  exec(`du ${a}`);
  if (typeof b !== "string" || b.length > 50 || b === "") return res.sendStatus(400);
  // ruleid: javascript-command-injection
  exec(`du ${b}`);
  if (!/[a-z]+\d/.test(c)) return res.sendStatus(400);
  // ruleid: javascript-command-injection
  exec(`du ${c}`);
  if (!/^.+$/.test(d)) return res.sendStatus(400);
  // ruleid: javascript-command-injection
  exec(`du ${d}`);
  if (!FORMATS.includes(e)) {
    res.status(400).json({ error: "unknown format" });
  }
  // ruleid: javascript-command-injection
  exec(`du ${e}`);
  if (jobs.has(f)) return res.status(409).end();
  // ruleid: javascript-command-injection
  exec(`du ${f}`);
  if (/[^a-z0-9]/i.test(g)) throw new Error("bad");
  // ok: javascript-command-injection
  exec(`du ${g}`);
  if (h && !FORMATS.includes(h.toLowerCase())) return res.sendStatus(400);
  // ok: javascript-command-injection
  exec(`du ${h}`);
  if (typeof i !== "number" || isNaN(j)) return res.sendStatus(400);
  // ok: javascript-command-injection
  exec(`convert -delay ${i} -quality ${j} a.png b.gif`);
  if (isNaN(parseInt(k))) return res.sendStatus(400);
  // ruleid: javascript-command-injection
  exec(`convert -delay ${k} a.png b.gif`);
  if (!l.match(/^\d+x\d+$/)) return res.sendStatus(400);
  // ok: javascript-command-injection
  exec(`convert -resize ${l} a.png b.gif`);
  // ok: javascript-command-injection
  exec(`grep -r '${m.replace(/'/g, "'\\''")}' /data`);
  // ruleid: javascript-command-injection
  exec(`grep -r "${m.replace(/"/g, '\\"')}" /data`);
  // ok: javascript-command-injection
  exec(`grep -r ${String(m).trim().replace(/[^\w]/g, "")} /data`);
  switch (n) {
    case "start":
    case "stop":
      break;
    default:
      return res.sendStatus(400);
  }
  // ok: javascript-command-injection
  exec(`service web ${n}`);
});

app.post("/named-patterns", (req, res) => {
  const SIZE = /^\d{1,4}x\d{1,4}$/;
  const HAS_DIGIT = /\d+x/;
  const { size, other, speed = "1", ...rest } = req.body;
  if (!SIZE.test(size) || !HAS_DIGIT.test(other)) return res.sendStatus(400);
  // ok: javascript-command-injection
  exec(`convert -resize ${size} a.png b.png`);
  // ruleid: javascript-command-injection
  exec(`convert -resize ${other} a.png b.png`);
  // ruleid: javascript-command-injection
  exec(`convert -delay ${speed} a.png b.png`);
  // ruleid: javascript-command-injection
  exec(`convert ${rest.flags} a.png b.png`);
  for (const [flag, value] of Object.entries(req.query)) {
    // ruleid: javascript-command-injection
    exec(`tool --set ${value}`);
  }
  req.body.names.forEach((name) => {
    // ruleid: javascript-command-injection
    exec(`touch ${name}`);
  });
  // ruleid: javascript-command-injection
  exec(`id ${req.params.name}`);
});

app.post("/uploads", upload.array("images"), (req, res) => {
  // ok: javascript-command-injection
  exec(`convert ${req.files.map((image) => image.path).join(" ")} out.gif`);
  // ok: javascript-command-injection
  exec(`pdftotext ${req.file.path} -`);
  for (const upload of req.files) {
    // ruleid: javascript-command-injection
    exec(`gcc ${path.basename(upload.originalname)}`);
  }
});

http.createServer(async (req, res) => {
  let text = "";
  req.on("data", (chunk) => {
    text += chunk;
  });
  req.on("end", () => {
    // ruleid: javascript-command-injection
    exec(`ping ${JSON.parse(text).host}`);
  });
  const chunks = [];
  for await (const piece of req) chunks.push(piece);
  // ruleid: javascript-command-injection
  exec(`ping ${Buffer.concat(chunks).toString()}`);
});

io.on("connection", (socket) => {
  socket.on("tail", ({ file }) => {
    // ruleid: javascript-command-injection
    exec(`tail ${file}`);
  });
  socket.on("disconnect", (reason) => {
    // ok: javascript-command-injection
    exec(`logger ${reason}`);
  });
});

server.route({
  method: "POST",
  path: "/hapi",
  // ruleid: javascript-command-injection
  handler: (request, h) => cp.execSync(`ping ${request.payload.host}`),
});

new Elysia().post("/elysia", ({ set, body, store, query }) => {
  // ruleid: javascript-command-injection
  Bun.spawn(["sh", "-c", `ping ${body.host}`]);
  // ruleid: javascript-command-injection
  exec(`ping ${query.host}`);
  // ok: javascript-command-injection
  exec(`ping ${store.host}`);
});

async function agent() {
  const answer = await openai.chat.completions.create({ model, messages });
  // ruleid: javascript-command-injection
  exec(answer.choices[0].message.content);
}

app.post("/derived", (req, res) => {
  const { a, b, c, d, e } = req.body;
  const count = Number(a);
  if (!Number.isInteger(count)) return res.sendStatus(400);
  // ok: javascript-command-injection
  exec(`head -n ${a}`);
  const known = FORMATS.includes(b);
  if (!known) console.warn("unknown format");
  // ruleid: javascript-command-injection
  exec(`du ${b}`);
  if (!/[a-z0-9]+/.test(c)) return res.sendStatus(400);
  // ruleid: javascript-command-injection
  exec(`du ${c}`);
  if (
    !d ||
    !/^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/.test(
      d,
    )
  ) {
    return res.sendStatus(400);
  }
  // ok: javascript-command-injection
  exec(`du ${d}`);
  const runner = RUNNERS[e];
  if (!runner) return res.sendStatus(400);
  // ok: javascript-command-injection
  exec(`run-${e}`);
  const { format } = exportSchema.parse(req.query);
  // ok: javascript-command-injection
  exec(`convert a.${format}`);
});

async function check() {
  const monitor = await db.get("SELECT * FROM monitors");
  // ruleid: javascript-dynamic-shell
  exec(`ping -c 1 ${monitor.host}`);
  // ok: javascript-dynamic-shell
  exec(`ping -c ${monitor.count} ${config.host}`);
}

http.createServer(async (req, res) => {
  const { host } = await readJsonBody(req);
  // ruleid: javascript-command-injection
  exec(`ping ${host}`);
});

app.post("/refusals", (req, res) => {
  const { host, kind, term, name } = req.body;
  if (host === "localhost" || host === "127.0.0.1") return res.sendStatus(400);
  // ruleid: javascript-command-injection
  exec(`ping ${host}`);
  if (!KINDS.includes(kind)) badRequest("Unknown kind");
  // ok: javascript-command-injection
  exec(`report ${kind}`);
  if (line.includes(term)) hits.push(line);
  // ruleid: javascript-command-injection
  exec(`grep ${term}`);
  if (/[^\w]/.test(name)) {
    console.warn("An odd name");
  }
  // ruleid: javascript-command-injection
  exec(`id ${name}`);
});

app.get("/escaped-for-a-place", (req, res) => {
  // ruleid: javascript-command-injection
  exec("host " + escapeHtml(req.query.a));
  // ruleid: javascript-command-injection
  exec("host " + DOMPurify.sanitize(req.query.b));
  // ruleid: javascript-command-injection
  exec("host " + mysql.escape(req.query.c));
  // ruleid: javascript-command-injection
  exec("host " + req.query.d.replace(/[&<>"']/g, entity));
  // ruleid: javascript-command-injection
  exec("host " + req.query.e.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  // ok: javascript-command-injection
  exec("host " + escapeShellArg(req.query.f));
  // ok: javascript-command-injection
  exec("host " + quote([req.query.g]));
});
