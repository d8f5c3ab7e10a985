const ldap = require("ldapjs");

app.post("/code", (req, res) => {
  // ruleid: javascript-ldap-injection
  client.search(BASE, { filter: `(uid=${req.body.name})` }, done);
  // ok: javascript-ldap-injection
  client.search(BASE, { filter: new ldap.EqualityFilter({ attribute: "uid", value: req.body.name }) });
});

app.get("/escaped-for-a-place", (req, res) => {
  // ruleid: javascript-ldap-injection
  client.search(base, { filter: `(cn=${escapeHtml(req.query.first)})` });
  // ok: javascript-ldap-injection
  client.search(base, { filter: `(cn=${ldapEscape.filter(req.query.second)})` });
});
