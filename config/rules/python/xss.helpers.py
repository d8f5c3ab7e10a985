import html


def card(post):
    # ruleid: python-stored-xss
    return f"<h2>{post['title']}</h2>"


def heading(post):
    # ruleid: python-stored-xss
    return "<h2>{}</h2>".format(post.title)


def listing(posts):
    # ruleid: python-stored-xss
    return "<ul>" + "".join(f"<li>{post.title}</li>" for post in posts) + "</ul>"


def escaped_card(post):
    # ok: python-stored-xss
    return f"<h2 id='{post.id}'>{html.escape(post.title)}</h2>"


def escaped_heading(post):
    # ok: python-stored-xss
    return "<h2>{}</h2>".format(html.escape(post.title))


def describe(post):
    # ok: python-stored-xss
    return f"Post {post.title}"


@app.get("/recipes/{number}", response_class=HTMLResponse)
def recipe(number: int):
    found = book.recipe(number)
    items = "".join(f"<li>{item}</li>" for item in found.ingredients)
    # ruleid: python-stored-xss
    return f"<ul>{items}</ul>"


@app.get("/log", response_class=HTMLResponse)
def show_log():
    with open("service.log") as file:
        lines = file.read()
    # ruleid: python-stored-xss
    return f"<pre>{lines}</pre>"
