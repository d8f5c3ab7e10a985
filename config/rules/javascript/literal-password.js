// ruleid: javascript-literal-password
mysql.createPool({ host, user: "shop", password: "change-me" });
// ruleid: javascript-literal-password
if (name === "admin" && password === "change-me") enter();
// ok: javascript-literal-password
if (typeof password !== "string") refuse();
// ok: javascript-literal-password
mysql.createPool({ host, user: "shop", password: process.env.DB_PASSWORD });
// ruleid: javascript-literal-password
if (req.get("x-admin-key") !== "change-me") refuse();
// ok: javascript-literal-password
if (req.get("x-admin-key") !== process.env.ADMIN_KEY) refuse();
