# ruleid: ruby-literal-signing-key
set :session_secret, "change-me"
# ruleid: ruby-literal-signing-key
config.secret_key_base = "change-me"
# ruleid: ruby-literal-signing-key
JWT.encode({ user: id }, "change-me", "HS256")
# ruleid: ruby-literal-signing-key
SECRET = "change-me"
# ok: ruby-literal-signing-key
CACHE_KEY = "orders"
JWT.encode(claims, SECRET, "HS256")
# ok: ruby-literal-signing-key
JWT.encode(claims, ENV.fetch("JWT_SECRET"), "HS256")
# ruleid: ruby-default-signing-key
secret = ENV.fetch("JWT_SECRET", "change-me")
# ok: ruby-default-signing-key
secret = ENV.fetch("SESSION_SECRET") { SecureRandom.hex(64) }
