allow do
  # ruleid: ruby-permissive-cors
  origins(/.*/)
  resource "*", credentials: true
end
allow do
  # ok: ruby-permissive-cors
  origins "*"
  resource "/public/*"
end
