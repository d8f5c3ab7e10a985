# ruleid: ruby-tls-verification-disabled
http.verify_mode = OpenSSL::SSL::VERIFY_NONE
# ruleid: ruby-tls-verification-disabled
Faraday.new(url: base, ssl: { verify: false })
# ruleid: ruby-tls-verification-disabled
HTTParty.get(url, verify: false)
# ok: ruby-tls-verification-disabled
http.verify_mode = OpenSSL::SSL::VERIFY_PEER
# ok: ruby-tls-verification-disabled
http.verify_mode = OpenSSL::SSL::VERIFY_NONE if options[:insecure]
if settings.verify_peer
  http.verify_mode = OpenSSL::SSL::VERIFY_PEER
else
  # ok: ruby-tls-verification-disabled
  http.verify_mode = OpenSSL::SSL::VERIFY_NONE
end
