# ruleid: ruby-weak-password-hash
Digest::MD5.hexdigest(params[:password])
# ruleid: ruby-fast-password-hash
Digest::SHA256.hexdigest(salt + password)
# ok: ruby-weak-password-hash
Digest::MD5.hexdigest(email)
# ok: ruby-fast-password-hash
Digest::SHA256.hexdigest(password_reset_token)
