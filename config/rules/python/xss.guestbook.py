# Apart, because stored text blocks only in a file that also stores what a request sends.
from html import escape

from flask import Flask, jsonify, request

app = Flask(__name__)
pages = {}


@app.post("/comments")
def add():
    db.execute("INSERT INTO comments (body) VALUES (?)", (request.form["body"],))
    pages[request.form["title"]] = request.form["text"]


@app.get("/comments")
def comments():
    rows = db.execute("SELECT * FROM comments").fetchall()
    if a:
        # ruleid: python-persistent-xss
        return "<ul>" + "".join(f"<li>{row['body']}</li>" for row in rows) + "</ul>"
    if b:
        # ok: python-persistent-xss
        return "".join(f"<li id={row['id']}>{escape(row['body'])} {row['created_at']}</li>" for row in rows)
    # ok: python-persistent-xss
    return jsonify([dict(row) for row in rows])


@app.get("/recipes/<int:number>")
def recipe(number):
    cursor.execute("SELECT title, steps FROM recipes WHERE id = ?", (number,))
    title, steps = cursor.fetchone()
    page = f"""
    <html>
      <h1>{escape(title)}</h1>
      <p>{steps}</p>
    </html>
    """
    # ruleid: python-persistent-xss
    return page, 200


@app.get("/pages")
def wiki():
    page = "<ul>"
    for title, text in pages.items():
        page += "<li>" + text + "</li>"
    # ruleid: python-persistent-xss
    return page


@app.get("/count")
def count():
    row = db.execute("SELECT COUNT(*) FROM comments").fetchone()
    # ok: python-persistent-xss
    return f"<p>{row[0]} comments</p>"
