# ruleid: ruby-unverified-token
claims = JWT.decode(token, nil, false).first
# ok: ruby-unverified-token
claims = JWT.decode(token, key).first
