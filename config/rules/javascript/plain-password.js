app.post("/register", (req, res) => {
  const { email, password, repeated } = req.body;
  // ok: javascript-plain-password
  if (password !== repeated) return res.sendStatus(400);
  // ruleid: javascript-plain-password
  db.run("INSERT INTO users (email, password) VALUES (?, ?)", [email, password]);
});
