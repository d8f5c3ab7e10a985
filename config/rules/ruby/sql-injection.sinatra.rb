require "sinatra"

before do
  halt 400 unless TABLES.include?(params[:table])
end

get "/users/:name" do |name|
  # ruleid: ruby-sql-injection
  DB["SELECT * FROM users WHERE name = '#{name}'"].all.to_json
  # ok: ruby-sql-injection
  DB["SELECT * FROM #{params[:table]} WHERE name = ?", name].all.to_json
  # ok: ruby-sql-injection
  DB[:users].where(name: name).order(params[:sort].to_sym).to_json
end

post "/users" do
  data = JSON.parse(request.body.read)
  # ruleid: ruby-sql-injection
  db.execute("INSERT INTO users (name) VALUES ('#{data['name']}')")
  # ruleid: ruby-sql-injection
  DB[:users].where(Sequel.lit("name = '#{data["name"]}'")).delete
  # ok: ruby-sql-injection
  db.execute("INSERT INTO users (name) VALUES (?)", [data["name"]])
  data.each do |key, value|
    # ruleid: ruby-sql-injection
    db.execute("UPDATE users SET #{key} = ?", [value])
  end
end
