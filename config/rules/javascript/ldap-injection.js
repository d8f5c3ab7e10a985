const ldap = require("ldapjs");

app.post("/code", (req, res) => {
  // ruleid: javascript-ldap-injection
  client.search(BASE, { filter: `(uid=${req.body.name})` }, done);
  // ok: javascript-ldap-injection
  client.search(BASE, { filter: new ldap.EqualityFilter({ attribute: "uid", value: req.body.name }) });
});
