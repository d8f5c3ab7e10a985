class ShopController < ApplicationController
  def show
    # ruleid: ruby-unsafe-deserialization
    Marshal.load(Base64.decode64(cookies[:cart]))
    # ruleid: ruby-unsafe-deserialization
    YAML.unsafe_load(params[:file].read)
    # ok: ruby-unsafe-deserialization
    YAML.safe_load(request.body.read)
    # ok: ruby-unsafe-deserialization
    Marshal.load(cookies.signed[:cart])
  end
end
