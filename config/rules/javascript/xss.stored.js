app.post("/posts", (req, res) => {
  const { title, content, comment } = req.body;
  db.run("INSERT INTO posts (title, content) VALUES (?, ?)", [title, content], () => res.sendStatus(201));
});

app.get("/posts", (req, res) => {
  db.all("SELECT * FROM posts", (error, rows) => {
    let html = "<ul>";
    rows.forEach((row) => {
      // ruleid: javascript-persistent-xss
      html += `<li>${row.title}</li>`;
      // ok: javascript-persistent-xss, javascript-stored-xss
      html += `<li id="${row.id}">${escapeHtml(row.content)} (${row.content.length})</li>`;
      // ruleid: javascript-stored-xss
      html += "<p>" + row.author + "</p>";
    });
    res.send(html);
  });
});

const page = (post) => `
  <article>
    ${post.comments
      // ruleid: javascript-persistent-xss
      .map((each) => `<p>${each.comment}</p>`)
      .join("")}
  </article>`;

function article(post) {
  const text = post.content.replace(/\n/g, "<br>");
  // ruleid: javascript-persistent-xss
  const body = `<div>${text}</div>`;
  // ruleid: javascript-stored-xss
  const tags = post.tags.map((tag) => `<b>${tag}</b>`);
  // ok: javascript-persistent-xss, javascript-stored-xss
  return `<div class="${post.title ? "titled" : "plain"}"></div>`;
}

app.get("/posts/:id", async (req, res) => {
  const post = await Post.findById(req.params.id);
  // ruleid: javascript-persistent-xss
  res.send(marked.parse(post.content));
  const names = post.revisions.map((revision) => revision.editedBy);
  // ruleid: javascript-stored-xss
  res.send(`<p>${names.join(", ")}</p>`);
  // ok: javascript-stored-xss
  res.send(post.comments.map((each) => `<p>${escapeHtml(each.text)} ${each.date}</p>`).join(""));
});
