const xpath = require("xpath");

app.post("/code", (req, res) => {
  // ruleid: javascript-xpath-injection
  xpath.select(`//user[@name='${req.body.name}']`, tree);
  // ok: javascript-xpath-injection
  xpath.select("//user", parse(req.body.xml));
});

app.get("/escaped-for-a-place", (req, res) => {
  // ruleid: javascript-xpath-injection
  xpath.select(`//part[@id=${shellQuote(req.query.first)}]`, doc);
  // ok: javascript-xpath-injection
  xpath.select(`//part[@id=${quoteXPath(req.query.second)}]`, doc);
});
