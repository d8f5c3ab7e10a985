require "sinatra"

get "/hello" do
  # ruleid: ruby-xss
  "<h1>Hello #{params[:name]}</h1>"
end

get "/page" do
  name = params["name"]
  # ruleid: ruby-xss
  <<~HTML
    <h1>Hello #{name}</h1>
  HTML
end

get "/escaped" do
  # ok: ruby-xss
  "<h1>Hello #{Rack::Utils.escape_html(params[:name])}</h1>"
end

get "/plain" do
  content_type :text
  # ok: ruby-xss
  "Hello #{params[:name]}"
end
