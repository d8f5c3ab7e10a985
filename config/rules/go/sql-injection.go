package main

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"
)

func query(w http.ResponseWriter, r *http.Request) {
	name := chi.URLParam(r, "name")
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM users WHERE name = '" + name + "'")
	statement := fmt.Sprintf("SELECT * FROM users ORDER BY %s", r.PathValue("sort"))
	// ruleid: go-sql-injection
	s.db.QueryRowContext(r.Context(), statement)
	// ruleid: go-sql-injection
	pool.Exec(ctx, statement)
	// ok: go-sql-injection
	db.Query("SELECT * FROM users WHERE name = ?", name)
	// ok: go-sql-injection
	pool.Exec(ctx, "DELETE FROM users WHERE name = $1", name)
	// ok: go-sql-injection
	db.Where("name = ?", name)
	id, _ := strconv.Atoi(r.FormValue("id"))
	// ok: go-sql-injection
	db.Query(fmt.Sprintf("SELECT * FROM users WHERE id = %v", id))
}

func routes(mux *http.ServeMux) {
	mux.HandleFunc("/a", func(rw http.ResponseWriter, req *http.Request) {
		query := req.URL.Query()
		name := strings.TrimSpace(query.Get("name"))
		statement := "SELECT * FROM items WHERE true"
		if name != "" {
			statement += " AND name = '" + name + "'"
		}
		// ruleid: go-sql-injection
		err = db.QueryRow(statement).Scan(&id)
		// ruleid: go-sql-injection
		db.Select(&items, statement)
		// ruleid: go-sql-injection
		db.Get(&item, statement)
		// ruleid: go-sql-injection
		db.Model(&Item{}).Where(fmt.Sprintf("name = '%s'", name)).Find(&items)
		// ruleid: go-sql-injection
		db.Where(statement).Find(&items)
	})
}

func ginHandler(c *gin.Context) {
	// ruleid: go-sql-injection
	db.Raw("SELECT * FROM users WHERE name = '" + c.Query("name") + "'")
	var job Job
	if err := c.ShouldBindJSON(&job); err != nil {
		return
	}
	// ok: go-sql-injection
	db.Exec(fmt.Sprintf("DELETE FROM jobs WHERE id = %d", job.ID))
}

func (s *Store) find(name, table string) {
	// ruleid: go-sql-interpolation
	s.db.Query(fmt.Sprintf("SELECT * FROM users WHERE name = '%s'", name))
	// ruleid: go-sql-interpolation
	s.db.Exec("DELETE FROM users WHERE id = " + name)
	// ok: go-sql-interpolation
	s.db.Query(fmt.Sprintf("SELECT * FROM %s WHERE name = ?", table), name)
}

func (s *Store) insert(user User) {
	// ruleid: go-dynamic-sql
	s.db.Exec("DELETE FROM users WHERE name = '" + user.Name + "'")
	// ok: go-dynamic-sql
	s.db.Exec("DELETE FROM "+s.table+" WHERE name = ?", user.Name)
}

func (s *Server) importRows(c *gin.Context) {
	file, _, _ := c.Request.FormFile("table")
	records, _ := csv.NewReader(file).ReadAll()
	for _, record := range records[1:] {
		statement := fmt.Sprintf("INSERT INTO contacts VALUES ('%s')", record[0])
		// ruleid: go-sql-injection
		s.pg.Exec(statement)
	}
	// ruleid: go-sql-injection
	orm.Where("owner = ?", owner).Order(c.Query("sort")).Find(&list)
}
