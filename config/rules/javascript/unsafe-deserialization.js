const serialize = require("node-serialize");

app.post("/code", (req, res) => {
  // ruleid: javascript-unsafe-deserialization
  serialize.unserialize(req.cookies.state);
  // ok: javascript-unsafe-deserialization
  JSON.parse(req.cookies.state);
});
