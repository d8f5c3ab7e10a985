const shouts = [];

function add(req, res) {
  shouts.push(req.body.text);
  res.end();
}

function list(req, res) {
  // ruleid: javascript-stored-xss
  res.send("<ul>" + shouts.map((shout) => `<li>${shout}</li>`).join("") + "</ul>");
}

// ok: javascript-raw-markdown
const welcome = marked.parse("# Welcome");
// ruleid: javascript-raw-markdown
const render = (page) => marked.parse(page.markdown);
