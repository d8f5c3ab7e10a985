# A small FastAPI service with nothing wrong in it: uploads, search, pages and sign-in.
import html
import ipaddress
import os
import re
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlparse

import bcrypt
import httpx
import jwt
from fastapi import Depends, FastAPI, Form, HTTPException, Query, UploadFile
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from pydantic import BaseModel, Field

app = FastAPI()
BOOKS = Path("/srv/books").resolve()
SECRET_KEY = os.environ["SECRET_KEY"]
ALLOWED_ENDINGS = {".pdf", ".epub"}
SIZE = re.compile(r"\d{1,4}x\d{1,4}")


class Search(BaseModel):
    words: list[str]
    sort: Literal["title", "year"] = "title"
    limit: int = 20
    shelf: str = Field(
        default="all",
        pattern=r"^[a-z]+$",
    )


class Change(BaseModel):
    title: str | None = None
    year: int | None = None


@app.post("/search")
def search(body: Search, db=Depends(database)):
    where = " AND ".join("title LIKE ?" for _ in body.words)
    values = [f"%{word}%" for word in body.words]
    query = f"SELECT * FROM books_{body.shelf} WHERE {where} ORDER BY {body.sort} LIMIT {body.limit}"
    return db.execute(query, values).fetchall()


@app.patch("/books/{book_id}")
def change(book_id: int, body: Change, db=Depends(database)):
    clauses, values = [], []
    for column, value in body.model_dump(exclude_unset=True).items():
        clauses.append(f"{column} = ?")
        values.append(value)
    db.execute(f"UPDATE books SET {', '.join(clauses)} WHERE id = ?", (*values, book_id))


@app.get("/books")
def listed(
    order: Annotated[str, Query(description="Order (asc or desc)", pattern="^(asc|desc)$")] = "asc",
    column: str | None = None,
    db=Depends(database),
):
    if not column or column not in ("title", "year"):
        column = "title"
    return db.execute(f"SELECT * FROM books ORDER BY {column} {order}").fetchall()


@app.post("/books")
async def upload(file: UploadFile, title: str = Form(), db=Depends(database)):
    ending = Path(file.filename).suffix.lower()
    if ending not in ALLOWED_ENDINGS:
        raise HTTPException(400, "unknown type")
    target = BOOKS / f"{uuid.uuid4().hex}{ending}"
    with target.open("wb") as out:
        shutil.copyfileobj(file.file, out)
    db.execute("INSERT INTO books (title, path) VALUES (?, ?)", (title, str(target)))


@app.post("/covers")
async def covers(images: list[UploadFile], size: str = Form()):
    if not SIZE.fullmatch(size):
        raise HTTPException(400, "bad size")
    with tempfile.TemporaryDirectory() as folder:
        for number, image in enumerate(images):
            path = os.path.join(folder, f"{number}.png")
            with open(path, "wb") as out:
                out.write(await image.read())
            subprocess.run(["convert", path, "-resize", size, path], check=True)


@app.get("/files/{name:path}")
def download(name: str):
    target = (BOOKS / name).resolve()
    if not target.is_file() or not target.is_relative_to(BOOKS):
        raise HTTPException(404)
    return FileResponse(target, filename=name)


@app.get("/shelf", response_class=HTMLResponse)
def shelf(db=Depends(database)):
    rows = db.execute("SELECT id, title, pages FROM books").fetchall()
    items = "".join(f"<li><a href='/books/{row[0]}'>{html.escape(row[1])}</a> {row[2]}</li>" for row in rows)
    return f"<ul>{items}</ul>"


@app.get("/preview")
async def preview(url: str):
    parts = urlparse(url)
    if parts.scheme != "https" or not ipaddress.ip_address(socket.gethostbyname(parts.hostname)).is_global:
        raise HTTPException(400, "not a public address")
    async with httpx.AsyncClient() as client:
        return {"status": (await client.get(url)).status_code}


@app.post("/session")
def sign_in(email: str = Form(), password: str = Form(), back: str = "/", db=Depends(database)):
    user = db.execute("SELECT id, password_hash FROM users WHERE email = ?", (email,)).fetchone()
    if user is None or not bcrypt.checkpw(password.encode(), user[1]):
        logger.warning("failed sign-in for %r", email)
        raise HTTPException(401)
    if not back.startswith("/") or back.startswith(("//", "/\\")):
        back = "/"
    reply = RedirectResponse(back, status_code=303)
    token = jwt.encode({"sub": user[0]}, SECRET_KEY, algorithm="HS256")
    reply.set_cookie("session", token, secure=True, httponly=True)
    return reply
