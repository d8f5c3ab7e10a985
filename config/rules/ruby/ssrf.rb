class ShopController < ApplicationController
  def show
    url = params[:url]
    # ruleid: ruby-ssrf
    Net::HTTP.get(URI(url))
    # ruleid: ruby-ssrf
    URI.open(url).read
    # ruleid: ruby-ssrf
    HTTParty.get("https://#{params[:host]}/status")
    # ok: ruby-ssrf
    HTTParty.get("https://api.example.com/users/#{params[:name]}")
    # ok: ruby-ssrf
    Faraday.get("#{BASE}/users/#{params["name"]}", q: url)
    # ok: ruby-ssrf
    Faraday.get("https://api.example.com/users/" + params[:name])
    fixed = URI("https://api.example.com/search")
    fixed.query = "q=#{url}"
    # ok: ruby-ssrf
    Net::HTTP.get(fixed)
  end

  def scheme
    uri = URI.parse(params[:url])
    return head :bad_request unless %w[http https].include?(uri.scheme)
    # ruleid: ruby-ssrf
    Net::HTTP.start(uri.host, uri.port) { |http| http.get("/") }
  end

  def listed
    url = params[:url]
    uri = URI.parse(url)
    return head :bad_request unless HOSTS.include?(uri.host)
    # ok: ruby-ssrf
    Net::HTTP.get(uri)
    # ok: ruby-ssrf
    HTTParty.get(url)
  end
end
