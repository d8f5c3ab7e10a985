app.post("/code", (req, res) => {
  // ruleid: javascript-code-injection, javascript-dynamic-code
  eval(req.body.sum);
  // ruleid: javascript-code-injection, javascript-dynamic-code
  new Function("x", `return ${req.body.sum}`);
  // ruleid: javascript-code-injection
  vm.runInNewContext(req.body.sum);
  // ok: javascript-code-injection
  ejs.render("<%= name %>", { name: req.body.name });
});

app.post('/a', ({ body }, res) => {
  // ruleid: javascript-code-injection, javascript-dynamic-code
  eval(body.x);
});

// ruleid: javascript-dynamic-code
eval(expression);
// ok: javascript-dynamic-code
new Function("return this");

app.post("/template", (req, res) => {
  // ruleid: javascript-code-injection, javascript-dynamic-code
  Function(`"use strict"; return (${req.body.sum})`)();
  // ruleid: javascript-code-injection, javascript-dynamic-code
  orders.find({ $where: `this.total > ${req.query.least}` });
});

app.post("/letter", async (req, res) => {
  // ok: javascript-code-injection
  ejs.render(fs.readFileSync(path.basename(req.body.name), "utf8"), req.body);
  // ruleid: javascript-dynamic-code
  ejs.render(letter.template, {});
  // ruleid: javascript-code-injection
  new nunjucks.Environment().renderString(req.body.text, {});
  // ruleid: javascript-code-injection
  await page.evaluate(`show(${req.body.rows})`);
  // ok: javascript-code-injection
  await page.evaluate(`show(${JSON.stringify(req.body.rows)})`);
});
