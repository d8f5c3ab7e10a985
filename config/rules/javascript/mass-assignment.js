app.put("/me", async (req, res) => {
  // ruleid: javascript-mass-assignment
  await User.findByIdAndUpdate(req.user.id, req.body, { new: true });
  // ruleid: javascript-mass-assignment
  Object.assign(user, req.body);
  // ok: javascript-mass-assignment
  await User.create({ name: req.body.name });
  // ok: javascript-mass-assignment
  await user.update(pick(req.body, FIELDS));
  const changes = req.body;
  // ruleid: javascript-mass-assignment
  await prisma.user.update({ where: { id }, data: changes });
});
