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
