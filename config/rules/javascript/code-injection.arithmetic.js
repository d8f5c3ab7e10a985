app.post("/calculator", (req, res) => {
  const { expression } = req.body;
  if (typeof expression !== "string" || !/^[0-9+\-*/().\s]+$/.test(expression)) {
    return res.status(400).json({ error: "Invalid expression" });
  }
  // ok: javascript-code-injection, javascript-dynamic-code
  res.json({ result: eval(expression) });
});

app.post("/stripped", (req, res) => {
  const expression = req.body.expression;
  const kept = expression.replace(/[^-()\d/*+.]/g, "");
  if (kept !== expression) return res.status(400).end();
  // ok: javascript-code-injection, javascript-dynamic-code
  res.json({ result: new Function(`return ${expression}`)() });
});
