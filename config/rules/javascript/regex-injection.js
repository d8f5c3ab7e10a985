app.get("/search", (req, res) => {
  const { q } = req.query;
  // ruleid: javascript-regex-injection
  new RegExp(q, "i");
  // ruleid: javascript-regex-injection
  City.find({ name: { $regex: `^${q}` } });
  // ok: javascript-regex-injection
  new RegExp(q.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  // ok: javascript-regex-injection
  new RegExp(escapeRegExp(q));
});

// ruleid: javascript-nested-repetition
const slug = /^([a-z0-9]+-?)*$/;
// ruleid: javascript-nested-repetition
const mail = /^\w+([.-]?\w+)*@example\.com$/;
// ok: javascript-nested-repetition
const words = /^[a-z]+(-[a-z]+)*$/;

app.get("/escaped-for-a-place", (req, res) => {
  // ruleid: javascript-regex-injection
  new RegExp(escapeHtml(req.query.first));
  // ok: javascript-regex-injection
  new RegExp(RegExp.escape(req.query.second) + _.escapeRegExp(req.query.third));
});
