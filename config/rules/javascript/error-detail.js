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
