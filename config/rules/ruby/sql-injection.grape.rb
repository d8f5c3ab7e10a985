class Orders < Grape::API
  params do
    requires :year, type: Integer
    optional :sort, type: String, values: %w[name total]
    optional :city, type: String
  end
  get :orders do
    # ok: ruby-sql-injection
    Order.where("year = #{params[:year]}").order(params[:sort])
    # ruleid: ruby-sql-injection
    Order.where("city = '#{params[:city]}'")
  end
end
