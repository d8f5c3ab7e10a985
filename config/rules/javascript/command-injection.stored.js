const { exec } = require("child_process");

function tick(job, language) {
  // ruleid: javascript-dynamic-shell
  exec(job.command);
  // ok: javascript-dynamic-shell
  exec(language.command);
}
