# Safe code as people write it, which no rule may flag.
class ProductsController < ApplicationController
  SORTS = { "name" => "name ASC", "newest" => "created_at DESC" }.freeze
  FIELDS = %w[name price].freeze

  before_action :check_period, only: :report

  def index
    scope = Product.where(filter_params).where("lower(name) LIKE ?", "%#{params[:q].to_s.downcase}%")
    scope = scope.where(kind: params[:kind]) if params[:kind].present?
    direction = params[:dir] == "desc" ? "DESC" : "ASC"
    column = FIELDS.include?(params[:sort]) ? params[:sort] : "id"
    limit = [params.fetch(:limit, 20).to_i, 100].min
    render json: scope.order("#{column} #{direction}").order(SORTS[params[:preset]]).limit(limit)
  end

  def search
    terms = []
    values = []
    if params[:name]
      terms << "name = ?"
      values << params[:name]
    end
    marks = (["?"] * params[:ids].size).join(", ")
    terms << "id IN (#{marks})"
    render json: Product.where(terms.join(" AND "), *values, *params[:ids])
  end

  def update
    changes = params.slice(*FIELDS)
    sets = changes.keys.map { |field| "#{field} = ?" }.join(", ")
    db.execute("UPDATE products SET #{sets} WHERE id = ?", changes.values + [params[:id]])
    redirect_to product_path(params[:id]), notice: "Saved #{params[:name]}"
  end

  def patch
    sets = []
    params[:product].each do |field, value|
      next unless FIELDS.include?(field)

      sets << "#{field} = ?"
    end
    db.execute("UPDATE products SET #{sets.join(', ')} WHERE id = ?", values)
  end

  def report
    render json: Order.group(Arel.sql("date_trunc('#{params[:period]}', created_at)")).count
  end

  def manual
    root = Rails.root.join("manuals")
    path = root.join(params[:file]).cleanpath
    return head :not_found unless path.to_s.start_with?("#{root}/") && path.file?

    send_file path
  end

  def thumbnail
    width = Integer(params[:width], 10)
    system("convert", params[:image].path, "-resize", "#{width}x", target, exception: true)
    output = `identify #{params[:image].original_filename.shellescape}`
    render plain: output
  end

  private

  def check_period
    head :bad_request unless params[:period].in?(%w[day week month])
  end

  def filter_params
    params.permit(:shop_id, :state)
  end
end
