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

app.get("/lists", (req, res) => {
  const labels = req.query.labels.split(",");
  // ok: javascript-xss
  res.send(`<ul>${labels.map((label) => `<li>${escapeHtml(label)}</li>`).join("")}</ul>`);
  // ruleid: javascript-xss
  res.send(`<ul>${labels.map((label) => `<li>${label}</li>`).join("")}</ul>`);
  // ok: javascript-xss
  res.send(`<p>${req.query.q.replace(/&/g, "&amp;").replace(/</g, "&lt;")}</p>`);
  const term = req.query.term;
  const found = pages.filter((page) => page.title.includes(term));
  // ruleid: javascript-xss
  res.send(`<p>${found.length} results for ${term}</p>`);
  // ruleid: javascript-xss
  res.send(`<main>${marked.parse(req.body.draft)}</main>`);
});

fastify.get("/page", async (request, reply) => {
  const html = `<h1>${request.query.title}</h1>`;
  reply.type("text/html");
  // ruleid: javascript-xss
  return html;
});

Bun.serve({
  fetch(request) {
    const who = new URL(request.url).searchParams.get("who");
    // ruleid: javascript-xss
    return new Response("<p>Hello " + who + "</p>", { headers: { "Content-Type": "text/html" } });
  },
});

function Notice() {
  const [params] = useSearchParams();
  // ruleid: javascript-xss
  box.innerHTML = $route.query.message;
  // ruleid: javascript-xss
  box.innerHTML += params.get("note");
  // ok: javascript-xss
  return <p dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(params.get("note")) }} />;
}

// ruleid: javascript-autoescape-off
nunjucks.configure("views", { autoescape: false });
// ok: javascript-autoescape-off
nunjucks.configure("views", { autoescape: true });

app.get("/entries/:entryId", async (req, res) => {
  const entry = await entries.findById(req.params.entryId);
  if (!entry) return res.status(404).end();
  // ok: javascript-xss
  res.send(`<form action="/entries/${req.params.entryId}"></form>`);
  // ok: javascript-xss
  res.write(`data: ${req.query.note}\n\n`);
});

app.post("/preview", (req, res) => {
  const html = marked.parse(req.body.draft);
  // ruleid: javascript-xss
  res.send(html);
});

app.post("/tags", (req, res) => {
  // ok: javascript-xss
  res.send(`<p>${req.body.tags.map(entities).join(", ")}</p>`);
  // ok: javascript-xss
  res.send(`<ul>${req.body.tags.map((tag) => `<li>${entities(tag)}</li>`).join("")}</ul>`);
  // ruleid: javascript-xss
  res.send(`<h1>${req.body.title.replace(/<script>/gi, "")}</h1>`);
});

app.get("/letters", (req, res) => {
  // ok: javascript-xss
  res.send(`<p>${[...req.query.q].map((c) => ENTITIES[c] ?? c).join("")}</p>`);
  // ok: javascript-xss
  res.send(`<a href="?${new URLSearchParams(req.query)}">${req.query.q.split("<").join("&lt;")}</a>`);
  // ruleid: javascript-xss
  res.send(`<p>${req.query.q.split("\n").join(" ")}</p>`);
});

app.get("/escaped-for-a-place", (req, res) => {
  // ruleid: javascript-xss
  res.send("<p>" + mysql.escape(req.query.first) + "</p>");
  // ruleid: javascript-xss
  res.send("<p>" + escapeRegExp(req.query.second) + "</p>");
  // ok: javascript-xss
  res.send("<p>" + _.escape(req.query.third) + sanitizeHtml(req.query.fourth) + "</p>");
});
