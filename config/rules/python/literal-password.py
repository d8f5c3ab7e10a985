# ruleid: python-literal-password
ADMIN_PASSWORD = "change-me"
# ok: python-literal-password
DB_PASSWORD = os.environ["DB_PASSWORD"]
# ruleid: python-literal-password
psycopg2.connect(host="db", user="shop", password="change-me")
# ok: python-literal-password
psycopg2.connect(host="db", user="shop", password=DB_PASSWORD)
# ruleid: python-literal-password
if name == "admin" and password == "change-me":
    sign_in()
# ok: python-literal-password
if password == "" or field == "password":
    refuse()
# ruleid: python-literal-password
admin = User(name="admin", password_hash=generate_password_hash("change-me"))
