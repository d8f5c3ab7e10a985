app.post("/clone", (req, res) => {
  const { remote, note } = req.body;
  // ruleid: javascript-argument-injection
  execFile("git", ["clone", remote, "checkout"]);
  // ok: javascript-argument-injection
  execFile("git", ["clone", "--", remote, "checkout"]);
  // ok: javascript-argument-injection
  execFile("git", ["commit", "-m", note]);
});
