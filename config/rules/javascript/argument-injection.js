app.post("/clone", (req, res) => {
  const { remote, note } = req.body;
  // ruleid: javascript-option-injection
  execFile("git", ["clone", remote, "checkout"]);
  // ok: javascript-option-injection
  execFile("git", ["clone", "--", remote, "checkout"]);
  // ok: javascript-option-injection
  execFile("git", ["log", "--author", note, `--grep=${note}`, "refs/heads/" + note]);
  // ruleid: javascript-option-injection
  execFile("rg", ["-i", note]);
  // ruleid: javascript-argument-injection
  execFile("git", ["switch", note]);
  // ok: javascript-argument-injection
  execFile("git", ["commit", "-m", note]);
  // ruleid: javascript-argument-injection
  spawn(LOOKUP, [note]);
  // ok: javascript-argument-injection
  spawn("file", [path.join(ROOT, note)], { input: note });
});

app.post("/pack", (req, res) => {
  const names = (req.body.names || "").trim().split(",");
  const open = ["-r", "out.zip"];
  open.push(...names);
  // ruleid: javascript-option-injection
  spawn("zip", open);
  const closed = ["-r", "out.zip", "--"];
  closed.push(...names);
  // ok: javascript-option-injection
  spawn("zip", closed);
});

app.get("/commit", (req, res) => {
  if (!req.query.id || req.query.id.startsWith("-")) return res.sendStatus(400);
  // ok: javascript-option-injection
  spawn("git", ["show", req.query.id]);
});
