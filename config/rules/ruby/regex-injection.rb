class ShopController < ApplicationController
  def show
    # ruleid: ruby-regex-injection
    Regexp.new(params[:q], Regexp::IGNORECASE)
    # ok: ruby-regex-injection
    Regexp.new(Regexp.escape(params[:q]))
  end
end
