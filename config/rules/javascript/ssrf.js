app.get("/urls", async (req, res) => {
  const url = req.query.url;
  // ruleid: javascript-ssrf
  await fetch(url);
  // ruleid: javascript-ssrf
  await axios.get(`http://${req.query.host}/status`);
  // ruleid: javascript-ssrf
  await axios({ method: "get", url: url });
  // ok: javascript-ssrf
  await fetch(`https://api.example.com/users/${url}`);
  // ok: javascript-ssrf
  await axios.post(`${API_URL}/users/${url}`, req.body);
  if (!HOSTS.includes(new URL(url).hostname)) return res.sendStatus(400);
  // ok: javascript-ssrf
  await fetch(url);
});

app.post('/a', async function (request, response) {
  // ruleid: javascript-ssrf
  const r2 = await axios.get(request.query.url);
});

module.exports = {
  async convert(req, res) {
    const baseUrl = req.body.server;
    // ruleid: javascript-ssrf
    await fetch(`${baseUrl}/status`);
    // ruleid: javascript-ssrf
    https.get(req.query.url, done);
  },
};

const http = require("http");

app.post("/schemes", async (req, res) => {
  const { link } = req.body;
  const parsed = new URL(link);
  if (!["http:", "https:"].includes(parsed.protocol)) return res.sendStatus(400);
  // ruleid: javascript-ssrf
  await got(link);
  const client = parsed.protocol === "https:" ? https : http;
  // ruleid: javascript-ssrf
  client.get(parsed.href, done);
  // ruleid: javascript-ssrf
  http.request({ hostname: parsed.hostname, path: "/" });
  if (parsed.hostname === "localhost") return res.sendStatus(400);
  // ruleid: javascript-ssrf
  await page.goto(link);
});

app.post("/resolved", async (req, res) => {
  const target = new URL(req.body.link);
  const { address } = await dns.lookup(target.hostname);
  if (isPrivate(address)) return res.sendStatus(400);
  // ok: javascript-ssrf
  await fetch(target);
});

router.post("/nested", async ({ body: { label, hook } }, res) => {
  // ruleid: javascript-ssrf
  await fetch(hook);
});

app.get("/part", async (req, res) => {
  const address = new URL(API);
  address.pathname = req.query.part;
  // ok: javascript-ssrf
  await fetch(address);
});
