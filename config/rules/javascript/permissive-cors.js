// ruleid: javascript-permissive-cors
app.use(cors({ origin: true, credentials: true }));
// ok: javascript-permissive-cors
app.use(cors({ origin: ORIGINS, credentials: true }));
// ruleid: javascript-permissive-cors
app.use((req, res) => res.setHeader("Access-Control-Allow-Origin", req.headers.origin));
// ok: javascript-permissive-cors
warn("Do not set origin: true");
