const AdmZip = require("adm-zip");

app.post("/unpack", (req, res) => {
  const zip = new AdmZip(req.file.buffer);
  // ok: javascript-unbounded-decompression
  const entries = zip.getEntries();
  // ruleid: javascript-unbounded-decompression
  res.send(entries.map((entry) => entry.getData()).join(""));
});
