// ruleid: javascript-insecure-cookie
res.cookie("session", id);
// ruleid: javascript-insecure-cookie
res.cookie("session", id, { secure: false });
// ok: javascript-insecure-cookie
res.cookie("session", id, { secure: true, httpOnly: true });
// ruleid: javascript-insecure-cookie
res.cookie("token", id, { maxAge: 1000 });
