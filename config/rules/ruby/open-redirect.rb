class ShopController < ApplicationController
  def show
    # ruleid: ruby-open-redirect
    redirect_to params[:next], allow_other_host: true
    # ruleid: ruby-open-redirect
    redirect params[:next] || "/"
    # ruleid: ruby-unchecked-redirect
    redirect_to params[:next]
    # ok: ruby-open-redirect, ruby-unchecked-redirect
    redirect_to params[:next], allow_other_host: false
    # ok: ruby-unchecked-redirect
    redirect_to url_from(params[:next]) || root_path
    # ok: ruby-unchecked-redirect
    redirect_to order_path(params[:id])
    # ok: ruby-unchecked-redirect
    redirect_to action: :show, id: params[:id]
    # ok: ruby-open-redirect
    redirect "/orders/#{params[:id]}"
  end

  def slash
    target = params[:next]
    target = "/" unless target.start_with?("/")
    # ruleid: ruby-open-redirect
    redirect target
  end

  def local
    target = params[:next]
    target = "/" unless target.start_with?("/") && !target.start_with?("//")
    # ok: ruby-open-redirect
    redirect target
  end
end
