import { exec, exec as shell } from "node:child_process";

const Unit = z.enum(["web", "worker"]);
const signal = z.enum(["HUP", "TERM"]);
const Order = z.object({ unit: Unit, signal, note: z.string() });

app.post("/schema", (req, res) => {
  const order = Order.parse(req.body);
  // ok: javascript-command-injection
  exec(`notify ${order.unit} ${order.signal} ${Unit.parse(req.query.other)}`);
  // ruleid: javascript-command-injection
  shell(`notify ${order.note}`, () => res.end());
});

app.post("/lists", (req, res) => {
  const { names, pages } = req.body;
  // ok: javascript-command-injection
  exec(`wc ${req.body.files.map(inQuotes).join(" ")}`);
  // ok: javascript-command-injection
  exec(`wc ${req.body.files.map((file) => inQuotes(file)).join(" ")}`);
  // ruleid: javascript-command-injection
  exec(`wc ${req.body.files.map(String).join(" ")}`);
  for (const name of names) {
    if (!/^\w+$/.test(name)) return res.sendStatus(400);
  }
  if (!pages.every(isPage)) return res.sendStatus(400);
  // ok: javascript-command-injection
  exec(`show ${names.join(" ")} ${pages.join(" ")}`);
});

app.get("/deny-lists", (req, res) => {
  // ruleid: javascript-command-injection
  exec(`ps ${req.query.flags.replace(/[;&|`]/g, "")}`);
  if (/[;&|><]/.test(req.query.user)) return res.sendStatus(400);
  // ruleid: javascript-command-injection
  exec(`ps -u ${req.query.user}`);
});

function requireKey(req, res, next) {
  if (!/^[a-f\d]{32}$/.test(req.params.key)) return res.sendStatus(400);
  next();
}

app.get("/:key/:line(\\d+)", requireKey, (req, res) => {
  // ok: javascript-command-injection
  exec(`head -n ${req.params.line} ${req.params.key}`);
  const build = builds.get(req.query.build);
  // ok: javascript-command-injection
  exec(`cat ${build.output}`);
});

class Lister {
  private readonly run = promisify(exec);

  list(req) {
    // ruleid: javascript-command-injection
    return this.run(`ls ${req.query.folder}`);
  }
}
