class ShopController < ApplicationController
  def show
    name = params[:name].to_s.strip
    # ruleid: ruby-sql-injection
    Article.where("title LIKE '%#{params[:q]}%'").order(created_at: :desc)
    # ruleid: ruby-sql-injection
    Article.where("name = '" + name + "'").count
    # ruleid: ruby-sql-injection
    Article.where(["name = '#{name}' AND kind = ?", 1])
    # ruleid: ruby-sql-injection
    Article.where(params[:filter])
    # ruleid: ruby-sql-injection
    Article.where("id=#{params.permit(:id)[:id]}")
    # ruleid: ruby-sql-injection
    client.query("SELECT * FROM #{name}")
    # ruleid: ruby-sql-injection
    Article.order("#{params[:sort]} DESC")
    # ruleid: ruby-sql-injection
    Article.order(Arel.sql(params.fetch(:sort, "id")))
    # ruleid: ruby-sql-injection
    Article.find_by_sql("SELECT * FROM articles WHERE name = '#{article_params[:name]}'")
    # ruleid: ruby-sql-injection
    ActiveRecord::Base.connection.execute(format("DELETE FROM t WHERE a = '%s'", name.gsub("x", "y")))
    sql = <<~SQL
      SELECT * FROM articles WHERE name = '#{name}'
    SQL
    # ruleid: ruby-sql-injection
    Article.connection.select_all(sql)
    counts = <<~SQL
      SELECT * FROM articles LIMIT #{params[:limit].to_i}
    SQL
    # ok: ruby-sql-injection
    Article.connection.select_all(counts)
    terms = []
    terms << "city = '#{params[:city]}'" if params[:city].present?
    # ruleid: ruby-sql-injection
    Article.where(terms.join(" AND "))
    query = "SELECT * FROM t WHERE 1 = 1"
    query += " AND a = '#{cookies[:a]}'" if cookies[:a]
    # ruleid: ruby-sql-injection
    DB.fetch(query)
  end

  def bound
    name = params[:name]
    # ok: ruby-sql-injection
    Article.where("title LIKE ?", "%#{name}%").where(topic: params[:topic])
    # ok: ruby-sql-injection
    Article.where(["title LIKE ?", "%#{name}%"])
    # ok: ruby-sql-injection
    Article.find_by_sql(["SELECT * FROM articles WHERE name = ?", name])
    # ok: ruby-sql-injection
    Article.where("id = #{params[:id].to_i} OR id = #{Integer(name)} OR id = #{(params[:n] || 1).to_i}")
    # ok: ruby-sql-injection
    Article.where("name = #{Article.connection.quote(name)}")
    # ok: ruby-sql-injection
    Article.order(COLUMNS.fetch(name, "id")).order(COLUMNS[name]).order(name => :asc)
    # ok: ruby-sql-injection
    Article.order(params[:sort].presence_in(%w[name age]) || "id")
    # ok: ruby-sql-injection
    Article.order("id #{params[:dir] == 'asc' ? 'ASC' : 'DESC'}")
    # ok: ruby-sql-injection
    Article.where("id IN (#{params[:ids].map(&:to_i).join(',')})")
    # ok: ruby-sql-injection
    DB.execute("SELECT * FROM t WHERE id IN (#{params[:ids].map { '?' }.join(',')})", params[:ids])
    # ok: ruby-sql-injection
    Search.client.query(name)
    conditions = { name: name }
    conditions[:city] = params[:city]
    # ok: ruby-sql-injection
    Article.where(conditions)
  end

  def checked
    sort = params[:sort]
    return head :bad_request unless %w[name age].include?(sort)
    raise ArgumentError unless params[:table].match?(/\A\w+\z/)
    # ok: ruby-sql-injection
    Article.order("#{sort} DESC").group(params[:table])
    by = COLUMNS.include?(params[:by]) ? params[:by] : "id"
    # ok: ruby-sql-injection
    Article.order(by)
    # ruleid: ruby-sql-injection
    Article.order(params[:other])
    logger.warn("odd direction") unless %w[asc desc].include?(params[:dir])
    # ruleid: ruby-sql-injection
    Article.order("id #{params[:dir]}")
    return unless params[:code] =~ /^\w+$/
    # ruleid: ruby-sql-injection
    Article.where("code = '#{params[:code]}'")
    unless KINDS.include?(params[:kind])
      render json: { error: "kind" }
    end
    # ruleid: ruby-sql-injection
    Article.where("kind = '#{params[:kind]}'")
  end
end

class Article < ApplicationRecord
  def self.search(page, term)
    # ruleid: ruby-quoted-sql-argument
    where("title LIKE '%#{term}%'")
  end

  def self.named(term)
    # ok: ruby-quoted-sql-argument
    where("#{table_name}.title LIKE ?", "%#{term}%")
  end
end
