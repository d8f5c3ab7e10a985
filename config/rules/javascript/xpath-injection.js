const xpath = require("xpath");

app.post("/code", (req, res) => {
  // ruleid: javascript-xpath-injection
  xpath.select(`//user[@name='${req.body.name}']`, tree);
  // ok: javascript-xpath-injection
  xpath.select("//user", parse(req.body.xml));
});
