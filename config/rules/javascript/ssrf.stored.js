app.post("/hooks", (req, res) => {
  const { callbackUrl } = req.body;
  hooks.push({ callbackUrl });
  // ruleid: javascript-ssrf
  const options = { method: "HEAD", url: req.body.probe };
  axios(options);
  // ok: javascript-ssrf
  const notice = { url: "https://api.example.com/hooks", data: { url: req.body.probe } };
  axios(notice);
});

function notify(hook, event) {
  // ok: javascript-stored-ssrf
  axios.post(settings.auditUrl, event);
  // ruleid: javascript-stored-ssrf
  axios.post(hook.callbackUrl, event);
}
