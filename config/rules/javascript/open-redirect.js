app.get("/urls", async (req, res) => {
  // ruleid: javascript-open-redirect
  res.redirect(req.query.next || "/");
  // ok: javascript-open-redirect
  res.redirect("/users/" + req.params.id);
  // ok: javascript-open-redirect
  res.redirect(req.originalUrl + "/");
});

fastify.get("/fastify", async (request, reply) => {
  // ruleid: javascript-open-redirect
  reply.redirect(request.query.next);
});

app.post('/a', async function (request, response) {
  // ruleid: javascript-open-redirect
  response.redirect(request.body.returnTo);
  const t = request.query.t;
  // ok: javascript-open-redirect
  if (t.startsWith('/') && !t.startsWith('//')) response.redirect(t);
});

app.get("/checks", (req, res) => {
  const { a, b, c, d, e, f } = req.query;
  if (!a.startsWith("/")) return res.redirect("/");
  // ruleid: javascript-open-redirect
  res.redirect(a);
  // ok: javascript-open-redirect
  res.redirect(/^\/(?![/\\])/.test(b) ? b : "/");
  const parsed = new URL(c, SITE);
  if (parsed.origin !== SITE) return res.sendStatus(400);
  // ok: javascript-open-redirect
  res.redirect(parsed.href);
  if (!d.includes("example.com")) return res.sendStatus(400);
  // ruleid: javascript-open-redirect
  res.redirect(d);
  if (!TARGETS.has(e)) return res.sendStatus(400);
  // ok: javascript-open-redirect
  res.writeHead(302, { Location: e });
  // ruleid: javascript-open-redirect
  res.writeHead(302, { Location: f });
  // ruleid: javascript-open-redirect
  res.redirect("/" + f);
  // ok: javascript-open-redirect
  res.redirect(`https://${req.headers.host}${req.url}`);
  // ok: javascript-open-redirect
  res.redirect(req.get("Referer") || "/");
  // ok: javascript-open-redirect
  res.redirect(`${FRONT_END}/done?state=${f}`);
});

function afterLogin() {
  const next = new URLSearchParams(location.search).get("next");
  // ruleid: javascript-open-redirect
  window.location.href = next;
  // ok: javascript-open-redirect
  window.location.href = "/search?q=" + next;
}

app.get("/own-address", (req, res) => {
  const [start, query] = req.originalUrl.split("?");
  // ok: javascript-open-redirect
  res.redirect(301, [start + "/", query].join("?"));
});

app.get("/out", (req, res) => {
  const { to, mac, other } = req.query;
  const wanted = createHmac("sha256", key).update(to).digest();
  if (!timingSafeEqual(wanted, Buffer.from(mac, "hex"))) return res.sendStatus(403);
  // ok: javascript-open-redirect
  res.redirect(to);
  // ruleid: javascript-open-redirect
  res.writeHead(302, { location: other });
});

router.get("/back", (ctx) => {
  // ok: javascript-open-redirect
  ctx.redirect(ctx.cookies.get("back", { signed: true }));
  // ruleid: javascript-open-redirect
  ctx.redirect(ctx.cookies.get("back"));
});
