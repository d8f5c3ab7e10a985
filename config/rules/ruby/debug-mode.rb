# ruleid: ruby-debug-mode
config.consider_all_requests_local = true
configure :development do
  # ok: ruby-debug-mode
  set :show_exceptions, true
end
