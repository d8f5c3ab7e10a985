app.get("/hello", (req, res) => {
  const name = req.query.name;
  // ruleid: javascript-xss
  res.send(`<h1>Hello ${name}</h1>`);
  // ruleid: javascript-xss
  res.status(404).send("No " + name);
  // ruleid: javascript-xss
  res.send(req.query.name);
  // ok: javascript-xss
  res.send(`<h1>Hello ${escapeHtml(name)}</h1>`);
  // ok: javascript-xss
  res.send({ message: `Hello ${name}` });
  // ok: javascript-xss
  res.json(`Hello ${name}`);
  // ok: javascript-xss
  res.type("text/plain").send(`Hello ${name}`);
  // ok: javascript-xss
  res.render("hello", { name });
});

router.get("/koa", async (ctx) => {
  // ruleid: javascript-xss
  ctx.body = `<p>${ctx.query.name}</p>`;
});

fastify.get("/fastify", async (request, reply) => {
  // ok: javascript-xss
  reply.send(`Hello ${request.query.name}`);
});

function page() {
  const name = new URLSearchParams(window.location.search).get("name");
  // ruleid: javascript-xss
  title.innerHTML = name;
  // ruleid: javascript-xss
  render(<p dangerouslySetInnerHTML={{ __html: name }} />);
  // ok: javascript-xss
  title.textContent = name;
}

http.createServer(function (req, res) {
  const q = url.parse(req.url, true).query;
  // ruleid: javascript-xss
  res.write('<p>' + q.name + '</p>');
});

app.post('/a', async function (request, response) {
  var name = request.body.name;
  if (!name) return response.status(400).send('no');
  // ruleid: javascript-xss
  response.send(`<div>${request.query.q}</div>`);
  // ok: javascript-xss
  response.send(`<div>${DOMPurify.sanitize(name)}</div>`);
});

module.exports = {
  async convert(req, res) {
    const { file, format = "png" } = req.query;
    let html = "<ul>";
    html += `<li>${file}</li>`;
    // ruleid: javascript-xss
    res.end(html);
    // ruleid: javascript-xss
    res.send("<p>" + String(file).toUpperCase());
  },
};

// ruleid: javascript-dynamic-html
list.innerHTML = `<li>${item.name}</li>`;
// ok: javascript-dynamic-html
list.innerHTML = `<li>${escapeHtml(item.name)}</li>`;
