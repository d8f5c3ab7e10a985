// ruleid: javascript-insecure-temp-file
fs.writeFileSync("/tmp/report.csv", rows);
// ok: javascript-insecure-temp-file
fs.writeFileSync(path.join(fs.mkdtempSync(os.tmpdir()), "report.csv"), rows);
