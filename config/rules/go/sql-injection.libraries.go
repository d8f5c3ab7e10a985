// The sources and the libraries' raw doors.
package main

func gormHandler(c *gin.Context) {
	id := c.Param("id")
	// ruleid: go-sql-injection
	db.First(&item, id)
	// ruleid: go-sql-injection
	db.Delete(&Item{}, c.Param("id"))
	// ok: go-sql-injection
	db.First(&item, "id = ?", id)
	number, _ := strconv.Atoi(id)
	// ok: go-sql-injection
	db.First(&item, number)
	query := db.Model(&Item{}).Where("owner = ?", c.Query("owner"))
	// ruleid: go-sql-injection
	query = query.Order(c.DefaultQuery("sort", "id"))
	// ruleid: go-sql-injection
	query.Where(c.Query("field")+" = ?", 1)
	// ruleid: go-sql-injection
	db.Table("items").Group(c.Query("by"))
	// ok: go-sql-injection
	query.Order(clause.OrderByColumn{Column: clause.Column{Name: c.Query("sort")}})
	// ok: go-sql-injection
	query.Where(map[string]any{"name": c.Query("name")})
}

func builders(w http.ResponseWriter, r *http.Request) {
	sort := r.URL.Query().Get("sort")
	// ruleid: go-sql-injection
	sq.Select("*").From("items").OrderBy(sort)
	statement, args, _ := sq.Select("*").From("items").Where(sq.Eq{"name": sort}).ToSql()
	// ok: go-sql-injection
	db.Query(statement, args...)
	// ruleid: go-sql-injection
	db.NewSelect().Model(&items).OrderExpr(sort)
	// ok: go-sql-injection
	db.NewSelect().Model(&items).Order(sort)
	// ruleid: go-sql-injection
	s.pg.Query(r.Context(), "SELECT * FROM items ORDER BY "+sort)
	// ruleid: go-sql-injection
	db.SelectContext(r.Context(), &items, "SELECT * FROM items ORDER BY "+sort)
	var text strings.Builder
	fmt.Fprintf(&text, "SELECT * FROM items ORDER BY %s", sort)
	// ruleid: go-sql-injection
	db.Query(text.String())
	// ok: go-sql-injection
	db.Query("SELECT * FROM " + pq.QuoteIdentifier(sort))
	user, _ := s.store.FindUser(r.Context(), sort)
	// ok: go-sql-injection
	db.Query("SELECT * FROM " + user.Schema + ".items")
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items WHERE id = " + r.URL.Path[len("/items/"):])
	path := r.URL.Path
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items WHERE id = " + path[7:])
}

func fiberHandler(c *fiber.Ctx) error {
	form := new(Form)
	c.BodyParser(form)
	// ruleid: go-sql-injection
	db.Exec("DELETE FROM items WHERE name = '" + form.Name + "'")
	return nil
}

func helperDecodes(w http.ResponseWriter, r *http.Request) {
	var form Form
	readJSON(w, r, &form)
	// ruleid: go-sql-injection
	db.Exec("DELETE FROM items WHERE name = '" + form.Name + "'")
}

func lambdaHandler(ctx context.Context, event events.APIGatewayProxyRequest) {
	var form Form
	json.Unmarshal([]byte(event.Body), &form)
	// ruleid: go-sql-injection
	db.Exec("DELETE FROM items WHERE name = '" + form.Name + "'")
}

func tool(ctx context.Context, request mcp.CallToolRequest) {
	table, _ := request.RequireString("table")
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM " + table)
}

func typedTool(ctx context.Context, req *mcp.CallToolRequest, input Lookup) {
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM " + input.Table)
}

func socket(conn *websocket.Conn) {
	_, message, _ := conn.ReadMessage()
	// ruleid: go-sql-injection
	db.Exec("INSERT INTO chat VALUES ('" + string(message) + "')")
}

func model(ctx context.Context) {
	answer, _ := client.CreateChatCompletion(ctx, question)
	// ruleid: go-sql-injection
	db.Query(answer.Choices[0].Message.Content)
	// ok: go-sql-injection
	db.Exec("INSERT INTO answers VALUES (?)", answer.Choices[0].Message.Content)
}

func namedContext(ctx *gin.Context) {
	// ok: go-sql-injection
	name := ctx.Query(ctx.Param("key"))
}

func generic(w http.ResponseWriter, r *http.Request) {
	form, _ := decode[Form](r)
	// ruleid: go-sql-injection
	db.Exec("DELETE FROM items WHERE name = '" + form.Name + "'")
}
