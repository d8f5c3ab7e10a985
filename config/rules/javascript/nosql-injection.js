app.post("/login", async (req, res) => {
  const { email, password, token, id } = req.body;
  // ruleid: javascript-nosql-injection
  await User.findOne({ email, password });
  // ruleid: javascript-nosql-injection
  await db.collection("invites").findOne({ code: req.body.code });
  // ruleid: javascript-nosql-injection
  await Order.find(req.body.filter);
  // ruleid: javascript-nosql-operator
  await Order.deleteMany({ _id: id });
  // ok: javascript-nosql-operator
  await Order.deleteOne({ _id: new ObjectId(id), owner: req.params.owner });
  // ok: javascript-nosql-injection
  await User.findOne({ where: { email, password } });
  // ok: javascript-nosql-injection
  await User.findOne({ token: String(token) });
  // ok: javascript-nosql-injection
  await User.findOne({ token: req.params.token });
  if (typeof email !== "string" || typeof token !== "string") return res.sendStatus(400);
  // ok: javascript-nosql-injection
  await User.findOne({ email, token });
});

app.get("/bookshelf", async (req, res) => {
  // ok: javascript-nosql-injection
  await models.ApiKey.findOne({ secret: req.query.key });
});

app.patch("/reviews", async (req, res) => {
  await db.reviews.updateMany(
    // ruleid: javascript-nosql-operator
    { _id: req.body.id },
    { $set: { seen: true } },
  );
});

app.post("/parcels", async (req, res) => {
  // ruleid: javascript-nosql-injection
  const wanted = { ...req.body, depot };
  await Parcel.find(wanted).lean();
  // ok: javascript-nosql-injection
  const fields = { ...req.body, depot };
  await Parcel.create(fields);
  // ruleid: javascript-nosql-injection
  await Parcel.aggregate(req.body.pipeline);
});
