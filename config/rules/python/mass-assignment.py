from flask import request


def update(user):
    data = request.get_json()
    # ruleid: python-mass-assignment
    db.session.add(User(**data))
    # ruleid: python-mass-assignment
    User.objects.filter(pk=user.pk).update(**request.POST.dict())
    # ruleid: python-mass-assignment
    db.users.update_one({"_id": user.id}, {"$set": data})
    for key, value in data.items():
        # ruleid: python-mass-assignment
        setattr(user, key, value)
    for key, value in data.items():
        if key in EDITABLE:
            # ok: python-mass-assignment
            setattr(user, key, value)
    # ok: python-mass-assignment
    db.session.add(User(name=data["name"]))
    # ok: python-mass-assignment
    db.users.update_one({"_id": user.id}, {"$set": {"name": data["name"]}})
    # ok: python-mass-assignment
    User(**schema.load(data))


def amend(record, fields: dict = Body()):
    # ruleid: python-mass-assignment
    record.__dict__.update(fields)
    # ok: python-mass-assignment
    setattr(record, "title", fields["title"])
