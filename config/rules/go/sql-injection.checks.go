// Checks that protect, and their twins that do not.
package main

import "net/http"

var (
	anyWord    = regexp.MustCompile(`[a-z]+`)
	anything   = regexp.MustCompile(`^.+$`)
	identifier = regexp.MustCompile(`^[a-z_]+$`)
)

func compared(w http.ResponseWriter, r *http.Request) {
	order := r.FormValue("order")
	if order != "ASC" && order != "DESC" {
		http.Error(w, `{"error":"bad order"}`, http.StatusBadRequest)
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY id " + order)
	column := r.FormValue("column")
	if column != "id" && column != "name" {
		http.Error(w, "cannot return that column", http.StatusBadRequest)
	}
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + column)
	name := r.FormValue("name")
	if name == "" || len(name) > 40 {
		return
	}
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items WHERE name = '" + name + "'")
	direction := r.FormValue("direction")
	if strings.ToUpper(direction) != "DESC" {
		direction = "ASC"
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY id " + direction)
	group := r.FormValue("group")
	if group == "" {
		group = "id"
	}
	// ruleid: go-sql-injection
	db.Query("SELECT count(*) FROM items GROUP BY " + group)
}

func listed(w http.ResponseWriter, r *http.Request) {
	a, b, c, d := r.FormValue("a"), r.FormValue("b"), r.FormValue("c"), r.FormValue("d")
	if !slices.Contains([]string{"id", "name"}, a) {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + a)
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + b)
	if _, ok := columns[b]; !ok {
		b = "id"
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + b)
	if !columns[c] {
		log.Println("odd column")
	}
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + c)
	_, known := columns[c]
	if !known {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + c)
	found := false
	for _, column := range sortable {
		if d == column {
			found = true
		}
	}
	if !found {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + d)
}

func matched(w http.ResponseWriter, r *http.Request) {
	table := r.FormValue("table")
	if !anyWord.MatchString(table) {
		return
	}
	if !anything.MatchString(table) {
		return
	}
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM " + table)
	if !identifier.MatchString(table) {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM " + table)
	id := r.FormValue("id")
	strconv.Atoi(id)
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items WHERE id = " + id)
	if _, err := strconv.Atoi(id); err != nil {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items WHERE id = " + id)
	view := r.FormValue("view")
	matches, _ := regexp.MatchString(`^\w+$`, view)
	if !matches {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM " + view)
}

func branched(w http.ResponseWriter, r *http.Request) {
	column, direction := r.FormValue("column"), r.FormValue("direction")
	if columns[column] && (direction == "asc" || direction == "desc") {
		// ok: go-sql-injection
		db.Query("SELECT * FROM items ORDER BY " + column + " " + direction)
	}
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + column)
	order := "id"
	switch direction {
	case "asc", "desc":
		order += " " + direction
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + order)
	switch column {
	case "cheap":
		order = "price"
	default:
		order = column
	}
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + order)
}

func switched(w http.ResponseWriter, r *http.Request) {
	column := r.FormValue("column")
	switch column {
	case "id", "name":
	default:
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + column)
}

func named(w http.ResponseWriter, r *http.Request) {
	a, b, c := r.FormValue("a"), r.FormValue("b"), r.FormValue("c")
	if err := validateColumn(a); err != nil {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + a)
	if !isValidColumn(b) {
		log.Println("odd column")
	}
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + b)
	if !isValidColumn(c) {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + c)
	if !columns[r.FormValue("by")] {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + r.FormValue("by"))
}

type Search struct {
	Term  string  `json:"term"`
	Sort  string  `json:"sort" binding:"required,oneof=name price"`
	Limit int     `json:"limit"`
	Keys  []int64 `json:"keys"`
}

func fields(c *gin.Context) {
	var search Search
	if c.ShouldBindJSON(&search) != nil {
		return
	}
	// ok: go-sql-injection
	db.Query(fmt.Sprintf("SELECT * FROM items ORDER BY %s LIMIT %v", search.Sort, search.Limit))
	// ok: go-sql-injection
	db.Query(fmt.Sprintf("SELECT * FROM %s WHERE a LIKE '%%x' OFFSET %d", table, search.Elsewhere))
	// ruleid: go-sql-injection
	db.Query(fmt.Sprintf("SELECT * FROM items WHERE n = %d AND term = '%s'", search.Limit, search.Term))
	marks := make([]string, len(search.Names))
	for i := range search.Names {
		marks[i] = fmt.Sprintf("$%d", i+1)
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items WHERE name IN ("+strings.Join(marks, ",")+")", values...)
	statement, args, _ := sqlx.In("SELECT * FROM items WHERE name IN (?)", search.Names)
	// ok: go-sql-injection
	db.Query(db.Rebind(statement), args...)
}

func patch(w http.ResponseWriter, r *http.Request) {
	var changes map[string]any
	json.NewDecoder(r.Body).Decode(&changes)
	var fixed, chosen, known []string
	for _, column := range []string{"name", "price"} {
		if _, ok := changes[column]; ok {
			fixed = append(fixed, column+" = ?")
		}
	}
	// ok: go-sql-injection
	db.Exec("UPDATE items SET "+strings.Join(fixed, ", "), values...)
	for column := range changes {
		chosen = append(chosen, column+" = ?")
	}
	// ruleid: go-sql-injection
	db.Exec("UPDATE items SET "+strings.Join(chosen, ", "), values...)
	for column, value := range changes {
		if !editable[column] {
			continue
		}
		known = append(known, column+" = ?")
		values = append(values, value)
	}
	// ok: go-sql-injection
	db.Exec("UPDATE items SET "+strings.Join(known, ", "), values...)
}

func laterOperands(w http.ResponseWriter, r *http.Request) {
	a, b, c, d := r.FormValue("a"), r.FormValue("b"), r.FormValue("c"), r.FormValue("d")
	if a == "" || !identifier.MatchString(a) || !slices.Contains(sortable, b) || !anyWord.MatchString(c) {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM " + a + " ORDER BY " + b)
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM " + c)
	if d != "" && !isValidColumn(d) {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + d)
	e, f, g := r.FormValue("e"), r.FormValue("f"), r.FormValue("g")
	if !isValidColumn(e) || !isValidColumn(f) || !isValidColumn(g) {
		return
	}
	// ok: go-sql-injection
	db.Query(fmt.Sprintf("SELECT %s, %s, %s FROM items", e, f, g))
}

func twoSteps(w http.ResponseWriter, r *http.Request) {
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<20))
	decoder.DisallowUnknownFields()
	var search Search
	decoder.Decode(&search)
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items WHERE term = '" + search.Term + "'")
}

func filtered(w http.ResponseWriter, r *http.Request) {
	status, where := r.FormValue("status"), ""
	if status != "" && status != "every" {
		where = "status = '" + status + "'"
	} else {
		where = "true"
	}
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items WHERE " + where)
	tenant := s.store.GetTenant(r.FormValue("tenant"))
	// ok: go-sql-injection
	db.Query("SELECT * FROM " + tenant.Schema + ".items")
}

func otherBranch(w http.ResponseWriter, r *http.Request) {
	table := r.FormValue("table")
	if _, ok := tables[table]; ok {
		reads++
	} else {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM " + table)
}

type Listing struct {
	Ordering string
	Phrase   string
}

func (l *Listing) Validate() error {
	if l.Phrase == "" || !slices.Contains(columns, l.Ordering) {
		return errBadListing
	}
	return nil
}

func validatedByMethod(c *gin.Context) {
	var listing Listing
	c.ShouldBindJSON(&listing)
	if err := listing.Validate(); err != nil {
		return
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + listing.Ordering)
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM items WHERE name = '" + listing.Phrase + "'")
}
