const { exec, execFile } = require("child_process");
const { NodeSSH } = require("node-ssh");
const { quote: word } = require("shell-quote");
const { Order } = require("./forms");

const UNSAFE = /[^a-z0-9]+/g;
const BLANKS = /\s+/g;
const printers = new Map([["hall", "lp0"]]);

app.post("/print", async (req, res) => {
  // ok: javascript-command-injection
  exec(`lp ${jwt.verify(req.body.ticket, key).job} ${await redis.get(req.body.job)}`);
  // ruleid: javascript-command-injection
  exec(`lp ${jwt.decode(req.body.ticket).job}`);
  // ok: javascript-command-injection
  exec(`lp -d ${printers.get(req.body.room)} -t ${word([req.body.title])} ${req.body.job.replace(UNSAFE, "")}`);
  // ruleid: javascript-command-injection
  exec(`lp ${req.body.job.replace(BLANKS, " ")}`);
  // ok: javascript-command-injection
  exec(`lp -t ${_.kebabCase(req.body.title)} -H ${dayjs(req.body.at).format("HH:mm")} -n ${req.body.n.match(/\d+/)}`);
  // ruleid: javascript-command-injection
  exec(`lp ${req.body.job.match(/\S+/)}`);
  // ok: javascript-command-injection
  exec(`lp -t '${req.body.title.split("'").join("'\\''")}'`);
  // ruleid: javascript-command-injection
  execFile("docker", ["exec", "cups", "sh", "-c", `lp ${req.body.job}`]);
  // ruleid: javascript-command-injection
  await ssh.execCommand(`lp ${req.body.job}`);
  // ok: javascript-command-injection
  await ssh.execCommand("lp", { stdin: req.body.text });
});

app.post("/order", (req, res) => {
  // ok: javascript-command-injection
  exec(`lp -o ${Order.parse(req.body).paper}`);
  // ruleid: javascript-command-injection
  exec(`lp -o ${YAML.parse(req.query.order).paper}`);
});

app.delete("/job", (req, res) => {
  const { id, queue } = req.query;
  if (!validator.isHexadecimal(id)) return res.sendStatus(400);
  assert.match(queue, /^[a-z]+$/);
  // ok: javascript-command-injection
  exec(`cancel ${queue}-${id}`);
});

app.post("/queue", async (req, res) => {
  const entry = await Entry.create({ title: req.body.title });
  // ok: javascript-command-injection
  exec(`lp -i ${entry.id}`);
  // ruleid: javascript-command-injection
  exec(`lp -t ${entry.title}`);
  const { server } = req.body;
  if (!server.split(".").every((label) => LABEL.test(label))) return res.sendStatus(400);
  // ok: javascript-command-injection
  exec(`lp -h ${server}`);
});
