class ShopController < ApplicationController
  def show
    # ruleid: ruby-unsafe-reflection
    model = params[:type].classify.constantize
    # ok: ruby-unsafe-reflection
    model = "Reports::#{params[:type].classify}".constantize
    # ok: ruby-unsafe-reflection
    model = TYPES.fetch(params[:type]).constantize
  end
end
