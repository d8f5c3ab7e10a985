const { exec } = require("child_process");
const { traceSchema } = require("./schemas");

app.post("/trace", validateBody(traceSchema), (req, res) => {
  // ok: javascript-command-injection
  exec(`traceroute -m ${req.body.hops} ${req.body.target}`);
});

app.post("/ping", (req, res) => {
  // ruleid: javascript-command-injection
  exec(`ping ${req.body.target}`);
  toText(path.join(os.tmpdir(), randomUUID()));
});

function toText(inputPath) {
  // ok: javascript-shell-interpolation
  exec(`pdftotext ${inputPath}`);
}

router.param("zone", (zone, ctx, next) => {
  ctx.assert(ZONES.has(zone), 404);
  return next();
});

router.get("/zones/:zone/:entry", (ctx) => {
  // ok: javascript-command-injection
  exec(`rndc reload ${ctx.params.zone}`);
  // ruleid: javascript-command-injection
  exec(`dig ${ctx.params.entry}`);
});
