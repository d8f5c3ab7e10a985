const zlib = require("zlib");

app.post("/inflate", (req, res) => {
  // ok: javascript-unbounded-decompression
  res.end(zlib.gunzipSync(req.body, { maxOutputLength: 1e6 }));
});
