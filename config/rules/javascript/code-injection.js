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
