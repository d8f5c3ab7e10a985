const { exec } = require("child_process");

// ok: javascript-submitted-code
exec("python3 --version");

app.post("/run", (req, res) => {
  fs.writeFileSync("main.py", req.body.code);
  // ruleid: javascript-submitted-code
  exec("python3 main.py", (error, output) => res.json({ output }));
  // ruleid: javascript-code-injection
  spawn(process.execPath, ["-e", req.body.code]);
  // ruleid: javascript-code-injection
  new Worker(req.body.code, { eval: true });
});
