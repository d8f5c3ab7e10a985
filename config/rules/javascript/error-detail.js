app.use((error, req, res, next) => {
  // ruleid: javascript-error-detail
  res.status(500).json({ message: error.message, stack: error.stack });
  // ruleid: javascript-error-detail
  res.status(500).send(error);
  // ok: javascript-error-detail
  res.status(500).json({ message: "Something went wrong" });
  if (isDevelopment) {
    // ok: javascript-error-detail
    res.send(error.stack);
  }
});

app.use((error, req, res, next) => {
  if (error instanceof Refusal) {
    // ok: javascript-error-detail
    return res.status(error.status || 500).json({ error: error.message });
  }
  // ok: javascript-error-detail
  res.status(400).json({ error: error.message });
  // ruleid: javascript-error-detail
  res.status(500).json({ error: "Query failed", details: error.message });
  // ruleid: javascript-error-detail
  res.status(422).json({ error: error.stderr });
  // ruleid: javascript-error-detail
  return Response.json({ error: `Failed: ${error}` }, { status: 500 });
});
