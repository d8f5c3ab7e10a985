// Other spellings of the sources and sinks.
const express = require('express');
const { exec } = require('child_process');
const yaml = require('js-yaml');

http.createServer(function (req, res) {
  const q = url.parse(req.url, true).query;
  // ruleid: javascript-command-injection
  exec('ls ' + q.dir);
  // ruleid: javascript-path-traversal
  fs.readFile('.' + req.url, cb);
  // ruleid: javascript-xss
  res.write('<p>' + q.name + '</p>');
  // ruleid: javascript-command-injection
  setTimeout(() => exec('ls ' + q.dir), 1);
});

app.post('/a', ({ body }, res) => {
  // ruleid: javascript-code-injection
  eval(body.x);
});

app.post('/a', async function (request, response) {
  var name = request.body.name;
  if (!name) return response.status(400).send('no');
  // ruleid: javascript-sql-injection
  const r = await client.query("SELECT * FROM a WHERE n='" + name + "'");
  // ruleid: javascript-sql-injection
  const [rows] = await connection.execute(`SELECT * FROM a WHERE n='${name}'`);
  // ruleid: javascript-sql-injection
  db.get(`SELECT * FROM a WHERE n='${name}'`, (e, row) => {});
  // ruleid: javascript-sql-injection
  db.run("DELETE FROM a WHERE id=" + request.params.id);
  // ruleid: javascript-open-redirect
  response.redirect(request.body.returnTo);
  // ruleid: javascript-ssrf
  const r2 = await axios.get(request.query.url);
  // ruleid: javascript-xss
  response.send(`<div>${request.query.q}</div>`);
  // ok: javascript-xss
  response.send(`<div>${DOMPurify.sanitize(name)}</div>`);
  const p = path.normalize(name).replace(/^(\.\.(\/|\\|$))+/, '');
  // ok: javascript-path-traversal
  fs.readFileSync(path.join(ROOT, p));
  const t = request.query.t;
  // ok: javascript-open-redirect
  if (t.startsWith('/') && !t.startsWith('//')) response.redirect(t);
});

export default async function handler(req, res) {
  const { slug } = req.query
  // ruleid: javascript-path-traversal
  const data = fs.readFileSync(path.join(process.cwd(), 'posts', `${slug}.md`), 'utf8')
}

function getUser(id, cb) {
  // ruleid: javascript-sql-interpolation
  db.query("SELECT * FROM users WHERE id = " + id, cb);
}
