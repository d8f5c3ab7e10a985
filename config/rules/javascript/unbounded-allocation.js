app.get("/noise", (req, res) => {
  const bytes = parseInt(req.query.bytes, 10);
  // ruleid: javascript-unbounded-allocation
  Buffer.alloc(bytes);
  // ok: javascript-unbounded-allocation
  Buffer.alloc(Math.min(bytes, 4096));
  if (bytes < 1 || bytes > 4096) return res.sendStatus(400);
  // ok: javascript-unbounded-allocation
  res.send("x".repeat(bytes));
});
