# ruleid: ruby-weak-random
user.reset_token = rand(36**20).to_s(36)
# ok: ruby-weak-random
user.reset_token = SecureRandom.hex(20)
# ok: ruby-weak-random
delay = rand(5)
