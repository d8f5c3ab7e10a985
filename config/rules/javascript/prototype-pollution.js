app.post("/settings", (req, res) => {
  const { section, key, value } = req.body;
  // ruleid: javascript-prototype-pollution
  settings[section][key] = value;
  // ok: javascript-prototype-pollution
  settings[req.user.id][key] = value;
  let node = settings;
  for (const part of key.split(".")) {
    // ruleid: javascript-prototype-pollution
    node = node[part];
  }
  node[last] = value;
  if (!SECTIONS.includes(section)) return res.sendStatus(400);
  // ok: javascript-prototype-pollution
  settings[section][key] = value;
});

app.put("/settings", (req, res) => {
  const changes = req.body;
  for (const name in changes) {
    // ruleid: javascript-prototype-pollution
    deepMerge(settings[name], changes[name]);
    // ruleid: javascript-prototype-pollution
    deepMerge(settings[name] ?? {}, changes[name]);
  }
});
