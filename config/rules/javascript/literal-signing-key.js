// ruleid: javascript-literal-signing-key
const KEY = "change-me";
jwt.sign({ sub: id, roles: list(a, b) }, KEY);
// ruleid: javascript-literal-signing-key
jwt.verify(token, "change-me");
// ruleid: javascript-literal-signing-key
app.use(session({ store: new Store({ db }), secret: "change-me", resave: false }));
// ruleid: javascript-literal-signing-key
fastify.register(require("@fastify/jwt"), { secret: "change-me" });
// ruleid: javascript-literal-signing-key
crypto.createHmac("sha256", "change-me");
// ruleid: javascript-literal-signing-key
module.exports = { cookieSecret: "change-me" };
// ok: javascript-literal-signing-key
const STORAGE_KEY = "session";
// ok: javascript-literal-signing-key
// jwt.sign(claims, "change-me");
// ok: javascript-literal-signing-key, javascript-default-signing-key
jwt.sign(claims, process.env.JWT_SECRET);

// ruleid: javascript-default-signing-key
const secret = process.env.JWT_SECRET || "change-me";
// ok: javascript-default-signing-key
const other = process.env.JWT_SECRET || crypto.randomBytes(32).toString("hex");

// ok: javascript-literal-signing-key
const secretName = "database";
const volume = { secret: secretName };
// ruleid: javascript-default-signing-key
const { SESSION_SECRET = "change-me" } = process.env;
