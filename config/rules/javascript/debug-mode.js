// ruleid: javascript-debug-mode
app.use(errorhandler());
if (process.env.NODE_ENV === "development") {
  // ok: javascript-debug-mode
  app.use(errorhandler());
}
