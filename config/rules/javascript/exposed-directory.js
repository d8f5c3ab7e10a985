// ruleid: javascript-exposed-directory
app.use(express.static(__dirname));
// ruleid: javascript-exposed-directory
app.use("/logs", serveIndex("logs"));
// ok: javascript-exposed-directory
app.use(express.static(path.join(__dirname, "public")));
