class ShopController < ApplicationController
  def show
    # ruleid: ruby-code-injection
    eval(params[:formula])
    # ruleid: ruby-code-injection
    ERB.new(params[:template]).result(binding)
    # ruleid: ruby-code-injection
    render inline: "<p>#{params[:name]}</p>"
    # ruleid: ruby-code-injection
    params[:type].classify.constantize.new
    # ruleid: ruby-code-injection
    @order.send(params[:step])
    # ok: ruby-code-injection
    @order.send("sort_by_#{params[:step]}")
    # ok: ruby-code-injection
    render inline: "<p><%= name %></p>", locals: { name: params[:name] }
    # ok: ruby-code-injection
    erb :page, locals: { name: params[:name] }
    # ok: ruby-code-injection
    TYPES.fetch(params[:type]).constantize.new
  end

  def checked
    case params[:step]
    when "ship", "cancel"
      # ok: ruby-code-injection
      @order.public_send(params[:step])
    end
  end
end
