class ShopController < ApplicationController
  def show
    # ruleid: ruby-xss
    render html: "<p>#{params[:name]}</p>".html_safe
    # ruleid: ruby-xss
    @note = raw(params[:note])
    # ok: ruby-xss
    render html: "<p>#{params[:name]}</p>"
    # ok: ruby-xss
    render html: "<p>#{ERB::Util.html_escape(params[:name])}</p>".html_safe
  end
end
