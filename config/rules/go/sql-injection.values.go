package main

var (
	letters  = regexp.MustCompile(`[a-z]+`)
	anything = regexp.MustCompile(`.+`)
)

func converted(w http.ResponseWriter, r *http.Request) {
	text := r.FormValue("text")
	// ruleid: go-sql-injection
	db.Query(fmt.Sprint("SELECT * FROM t LIMIT ", cast.ToString(text)))
	// ok: go-sql-injection
	db.Query(fmt.Sprint("SELECT * FROM t LIMIT ", cast.ToInt(text)))
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM " + anything.FindString(text))
	// ok: go-sql-injection
	db.Query("SELECT * FROM " + letters.FindString(text))
	// ruleid: go-sql-injection
	db.Query(`SELECT * FROM "` + strings.ReplaceAll(text, `"`, `\"`) + `"`)
	// ok: go-sql-injection
	db.Query(`SELECT * FROM "` + strings.ReplaceAll(text, `"`, `""`) + `"`)
	// ruleid: go-sql-injection
	db.Order(clause.OrderByColumn{Column: clause.Column{Name: text, Raw: true}})
	// ok: go-sql-injection
	db.Order(clause.OrderByColumn{Column: clause.Column{Name: text}})
}

func claimed(w http.ResponseWriter, r *http.Request) {
	token, err := jwt.Parse(r.FormValue("token"), keys)
	if err != nil {
		return
	}
	// ruleid: go-sql-injection
	db.Query(fmt.Sprint("SELECT * FROM ", r.FormValue("token")))
	// ok: go-sql-injection
	db.Query(fmt.Sprint("SELECT * FROM ", token.Claims))
}

func validated(w http.ResponseWriter, r *http.Request) {
	table, order := r.FormValue("table"), r.FormValue("order")
	if err := checker.Var(table, "required,max=40"); err != nil {
		return
	}
	if err := checker.Var(order, "oneof=age name"); err != nil {
		return
	}
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM " + table)
	// ok: go-sql-injection
	db.Query("SELECT * FROM t ORDER BY " + order)
}

func listed(w http.ResponseWriter, r *http.Request) {
	shown, grouped := r.Form["show"], r.Form["group"]
	for _, name := range shown {
		if !columns[name] {
			continue
		}
	}
	for _, name := range grouped {
		if !columns[name] {
			return
		}
	}
	// ruleid: go-sql-injection
	db.Query("SELECT " + strings.Join(shown, ",") + " FROM t")
	// ok: go-sql-injection
	db.Query("SELECT 1 FROM t GROUP BY " + strings.Join(grouped, ","))
}

func client(w http.ResponseWriter, r *http.Request) {
	text := r.FormValue("text")
	// ruleid: go-sql-injection
	exec.Command("psql", "-c", "TABLE "+text)
	// ok: go-sql-injection
	exec.Command("psql", "-c", "SELECT 1", "-U", text)
}

func escapedElsewhere(w http.ResponseWriter, r *http.Request) {
	key := r.FormValue("key")
	// ruleid: go-sql-injection
	db.Query("SELECT 1 FROM t WHERE n = " + html.EscapeString(key))
	// ruleid: go-sql-injection
	db.Query("SELECT 1 FROM t WHERE n = " + shellescape.Quote(key))
	// ruleid: go-sql-injection
	db.Query("SELECT 1 FROM t WHERE n LIKE '" + escapeLike(key) + "%'")
	// ok: go-sql-injection
	db.Query("SELECT 1 FROM t WHERE n = '" + escapeSQL(key) + "'")
	// ok: go-sql-injection
	db.Query("SELECT 1 FROM " + pgx.Identifier{key}.Sanitize())
	// ok: go-sql-injection
	db.Query("SELECT 1 FROM t WHERE n = " + quote(key))
}

func matchedInPlace(w http.ResponseWriter, r *http.Request) {
	pair, word := r.FormValue("pair"), r.FormValue("word")
	if ok, _ := regexp.MatchString(`^[^:]+:[^:]+$`, pair); !ok {
		return
	}
	if ok, _ := regexp.MatchString(`^\w+:\w+$`, word); !ok {
		return
	}
	// ruleid: go-sql-injection
	db.Query("SELECT 1 FROM t WHERE n = '" + pair + "'")
	// ok: go-sql-injection
	db.Query("SELECT 1 FROM t WHERE n = '" + word + "'")
}
