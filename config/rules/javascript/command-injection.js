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
