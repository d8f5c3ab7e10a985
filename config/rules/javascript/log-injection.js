app.post("/log", (req, res) => {
  const { message, name } = req.body;
  const line = `${new Date().toISOString()} ${message}\n`;
  // ruleid: javascript-log-injection
  fs.appendFile(LOG_FILE, line, (error) => res.end());
  // ok: javascript-log-injection
  fs.appendFileSync(LOG_FILE, `${message.replace(/[\r\n]/g, " ")}\n`);
  // ruleid: javascript-log-injection
  console.log("Failed login for", name);
  // ok: javascript-log-injection
  logger.warn("Failed login", { name });
});

app.post("/entries", (req, res) => {
  // ruleid: javascript-log-injection
  db.run("INSERT INTO logs (message) VALUES (?)", [req.body.message], () => res.end());
  db.all("SELECT message FROM logs", (error, rows) => res.end(rows.map((row) => row.message).join("\n")));
});

app.get("/search", (req, res) => {
  // ruleid: javascript-log-injection
  console.log(`Search for ${req.query.q}`);
  // ok: javascript-log-injection
  console.log(`Search for ${JSON.stringify(req.query.q)}`);
});
