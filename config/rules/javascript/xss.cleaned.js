app.post("/posts", (req, res) => {
  posts.push({ title: escapeHtml(req.body.title) });
  // ok: javascript-persistent-xss, javascript-stored-xss
  res.send(posts.map((post) => `<h2>${post.title}</h2>`).join(""));
});
