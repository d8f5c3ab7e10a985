from flask import request


def register():
    email, password = request.form["email"], request.form["password"]
    # ruleid: python-plain-password
    db.execute("INSERT INTO users (email, password) VALUES (?, ?)", (email, password))
    # ruleid: python-plain-password
    db.session.add(User(email=email, password=password))
    # ruleid: python-plain-password
    users[email] = {"password": password}
    # ok: python-plain-password
    db.session.add(User(email=email, password=protect(password)))
    # ok: python-plain-password
    db.execute("INSERT INTO visits (email) VALUES (?)", (email,))


def sign_in():
    # ruleid: python-plain-password
    if user.password == request.form["password"]:
        start_session()
