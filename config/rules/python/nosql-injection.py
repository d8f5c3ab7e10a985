import json

from flask import abort, request
from pymongo import MongoClient


def sign_in():
    data = request.get_json()
    # ruleid: python-nosql-injection
    db.users.find_one({"name": data["name"], "code": data.get("code")})
    # ruleid: python-nosql-injection
    db.users.find(data)
    # ruleid: python-nosql-injection
    db.users.find(json.loads(request.args["filter"]))
    # ruleid: python-nosql-injection
    db.users.find({"$where": f"this.name == '{request.args['name']}'"})
    # ok: python-nosql-injection
    db.users.find_one({"name": str(data["name"]), "_id": ObjectId(data["id"])})
    # ok: python-nosql-injection
    db.users.find_one({"name": {"$eq": data["name"]}, "email": data["email"].lower()})
    # ok: python-nosql-injection
    db.users.find_one({"name": request.args["name"]})
    # ok: python-nosql-injection
    db.users.update_one({"_id": user_id}, {"$set": {"bio": data["bio"]}})


def typed():
    name = request.json.get("name")
    if not isinstance(name, str):
        abort(400)
    # ok: python-nosql-injection
    db.users.find_one({"name": name})


@app.post("/users")
async def by_schema(user: Credentials):
    # ok: python-nosql-injection
    await db.users.find_one({"name": user.name})


def extended():
    wanted = request.json["where"]
    wanted["age"] = {"$gt": 17}
    # ruleid: python-nosql-injection
    db.users.find(wanted)
    merged = {}
    merged.update(request.json)
    # ruleid: python-nosql-injection
    db.users.find(merged)


def all_strings():
    data = request.get_json()
    if not all(isinstance(item, str) for item in data.values()):
        abort(400)
    # ok: python-nosql-injection
    db.users.find_one({"name": data["name"]})


def by_json_schema():
    data = request.get_json()
    jsonschema.validate(data, SCHEMA)
    # ok: python-nosql-injection
    db.users.find_one({"name": data["name"]})


@app.post("/search")
async def by_dict(wanted: dict):
    # ruleid: python-nosql-injection
    await db.users.find_one(wanted)


def escaped_into_text():
    # ok: python-nosql-injection
    db.people.find_one({"nick": html.escape(request.json["nick"])})
