class ShopController < ApplicationController
  def show
    name = params[:name]
    # ruleid: ruby-path-traversal
    send_file Rails.root.join("files", name)
    # ruleid: ruby-path-traversal
    File.read(File.join(FOLDER, name))
    # ruleid: ruby-path-traversal
    File.open("files/#{name}", "w") { |file| file.write("x") }
    # ruleid: ruby-path-traversal
    FileUtils.rm_rf(File.expand_path(name, FOLDER))
    # ruleid: ruby-path-traversal
    render file: name
    # ok: ruby-path-traversal
    send_file File.join(FOLDER, File.basename(name)), filename: name
    # ok: ruby-path-traversal
    File.write("notes.txt", name)
    # ok: ruby-path-traversal
    File.binwrite(File.join(FOLDER, params[:file].original_filename), params[:file].read)
    # ok: ruby-path-traversal
    File.read(params[:file].path)
    # ok: ruby-path-traversal
    send_file Report.find(params[:id]).location
  end

  def resolved
    path = File.expand_path(params[:name], FOLDER)
    return head :not_found unless path.start_with?(FOLDER + "/")
    # ok: ruby-path-traversal
    send_file path
  end

  def unresolved
    path = File.join(FOLDER, params[:name])
    return head :not_found unless path.start_with?(FOLDER)
    # ruleid: ruby-path-traversal
    send_file path
  end

  def dots
    raise ArgumentError if params[:name].include?("..")
    # ok: ruby-path-traversal
    send_file "files/#{params[:name]}"
  end
end
