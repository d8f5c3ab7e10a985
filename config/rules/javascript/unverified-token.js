function authenticate(req, res, next) {
  // ruleid: javascript-unverified-token
  const claims = jwt.decode(req.headers.authorization);
  if (claims.role !== "admin") return res.sendStatus(403);
  // ruleid: javascript-unverified-token
  req.user = jwt.decode(req.cookies.token);
  // ruleid: javascript-unverified-token
  const guest = pass ? jwt.decode(pass) : null;
  greet(guest.email);
}

function logOut(req) {
  // ok: javascript-unverified-token
  const { exp } = jwt.decode(req.cookies.token);
}
