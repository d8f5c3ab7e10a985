class ShopController < ApplicationController
  def show
    host = params[:host]
    # ruleid: ruby-command-injection
    system("ping -c 1 #{host}")
    # ruleid: ruby-command-injection
    out = `ping -c 1 #{host}`
    # ruleid: ruby-command-injection
    out = %x(ping -c 1 #{params[:host]})
    # ruleid: ruby-command-injection
    out, status = Open3.capture2("ping -c 1 " + host)
    # ruleid: ruby-command-injection
    system("sh", "-c", "ping #{host}")
    # ruleid: ruby-command-injection
    IO.popen("convert #{params[:image].original_filename} out.png")
    # ruleid: ruby-command-injection
    open(params[:file])
    # ok: ruby-command-injection
    system("ping", "-c", "1", host)
    # ok: ruby-command-injection
    IO.popen(["ping", "-c", "1", host])
    # ok: ruby-command-injection
    out = `ping -c 1 #{Shellwords.escape(host)} #{host.shellescape}`
    # ok: ruby-command-injection
    system("file #{params[:image].tempfile.path}")
    command = ["ping", host]
    # ok: ruby-command-injection
    Open3.capture3(*command)
  end

  def checked
    host = params[:host].to_s
    return head :bad_request if host !~ /\A[\w.]+\z/
    # ok: ruby-command-injection
    system("ping -c 1 #{host}")
  end
end
