const { exec } = require("child_process");

function tick(job, language) {
  // ruleid: javascript-dynamic-shell
  exec(job.command);
  // ok: javascript-dynamic-shell
  exec(language.command);
}

app.get("/files/:id", (req, res) => {
  const upload = db.prepare("SELECT * FROM uploads WHERE id = ?").get(req.params.id);
  // ok: javascript-command-injection
  exec(`file ${upload.stored}`);
  const filters = new URL(req.url, base).searchParams;
  // ruleid: javascript-command-injection
  exec(`ls ${filters.get("folder")}`);
});

app.post("/resize", (req, res) => {
  // ruleid: javascript-command-injection
  exec(`convert in.png -resize ${req.body.size} out.png`);
  // ok: javascript-command-injection
  exec(`head -c ${req.body.text.length} in.txt`);
});

class Mirror {
  update() {
    // ruleid: javascript-dynamic-shell
    exec(`git pull origin ${this.branch}`);
    // ok: javascript-dynamic-shell
    exec(`git gc --prune=${this.days}`);
  }
}
