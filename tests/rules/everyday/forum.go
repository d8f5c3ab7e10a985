// A forum on gin: accounts, listings, pages built by hand, and link previews.
package main

import (
	"crypto/rand"
	"html"
	"net/http"

	"github.com/gin-gonic/gin"
)

const sessionKey = "session_user"

var jwtSecret = []byte(os.Getenv("JWT_SECRET"))

var sortColumns = map[string]string{"new": "created_at", "top": "score"}

type listQuery struct {
	Sort    string `form:"sort"`
	Order   string `form:"order"`
	Search  string `form:"q"`
	Page    int    `form:"page"`
	BoardID uint   `form:"board"`
}

func register(c *gin.Context) {
	var form credentials
	if err := c.ShouldBindJSON(&form); err != nil {
		c.JSON(http.StatusBadRequest, gin.H{"error": err.Error()})
		return
	}
	digest, _ := bcrypt.GenerateFromPassword([]byte(form.Password), bcrypt.DefaultCost)
	db.Exec("INSERT INTO users (name, password) VALUES (?, ?)", form.Name, string(digest))
	token, _ := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"sub": form.Name}).SignedString(jwtSecret)
	c.SetCookie("token", token, 3600, "/", "", true, true)
	next := c.Query("next")
	if next == "" || next[0] != '/' || strings.HasPrefix(next, "//") {
		next = "/"
	}
	c.Redirect(http.StatusFound, next)
}

func threads(c *gin.Context) {
	var q listQuery
	c.ShouldBindQuery(&q)
	statement := "SELECT id, title FROM threads WHERE 1 = 1"
	var args []any
	if q.Search != "" {
		args = append(args, "%"+q.Search+"%")
		statement += fmt.Sprintf(" AND title LIKE $%d", len(args))
	}
	column, ok := sortColumns[q.Sort]
	if !ok {
		column = "id"
	}
	order := strings.ToUpper(q.Order)
	if order != "ASC" && order != "DESC" {
		order = "ASC"
	}
	statement += fmt.Sprintf(" ORDER BY %s %s LIMIT 20 OFFSET %d", column, order, q.Page*20)
	db.Query(statement, args...)
	boardID := q.BoardID
	db.First(&board, boardID)
	db.Where("title LIKE ?", "%"+q.Search+"%").Order(column + " " + order).Find(&found)
	db.Where(Thread{Title: q.Search}).First(&found)
	permitted := map[string]bool{"title": true, "score": true}
	if by := c.Query("by"); permitted[by] {
		db.Order(by).Find(&found)
	}
	direction := "ASC"
	if strings.EqualFold(c.Query("direction"), "desc") {
		direction = "DESC"
	}
	db.Order("id " + direction).Find(&found)
	group := c.DefaultQuery("group", "day")
	switch group {
	case "day", "week":
		// Already a unit.
	default:
		c.JSON(http.StatusBadRequest, gin.H{"error": "bad unit"})
		return
	}
	db.Raw("SELECT date_trunc('" + group + "', created_at) FROM threads").Scan(&found)
}

func reply(c *gin.Context) {
	id := c.Param("id")
	db.Exec("INSERT INTO replies (thread, text) VALUES (?, ?)", id, c.PostForm("text"))
	c.Redirect(http.StatusSeeOther, fmt.Sprintf("/threads/%s", id))
}

func thread(c *gin.Context) {
	var title, created string
	db.QueryRow("SELECT title, created FROM threads WHERE id = ?", c.Param("id")).Scan(&title, &created)
	heading := html.EscapeString(title)
	page := "<html><body><h1>" + heading + "</h1><p>" + created + "</p>"
	for rows.Next() {
		var item Reply
		rows.Scan(&item.ID, &item.Text, &item.Score)
		text := strings.ReplaceAll(html.EscapeString(item.Text), "\n", "<br>")
		page += fmt.Sprintf(`<div id="%s">%s (%d)</div>`, item.ID, text, item.Score)
		page += fmt.Sprintf("<p>%d letters, %v votes</p>", len(item.Text), item.Score)
	}
	c.Data(http.StatusOK, "text/html; charset=utf-8", []byte(page+"</body></html>"))
}

func rendered(c *gin.Context) {
	var buffer bytes.Buffer
	pages.ExecuteTemplate(&buffer, "search", gin.H{"term": c.Query("q")})
	c.Data(http.StatusOK, "text/html", buffer.Bytes())
	unsafe := blackfriday.Run([]byte(c.PostForm("markdown")))
	c.Data(http.StatusOK, "text/html", bluemonday.UGCPolicy().SanitizeBytes(unsafe))
	c.HTML(http.StatusOK, "search.html", gin.H{"term": c.Query("q")})
}

func preview(c *gin.Context) {
	var form struct {
		URL string `json:"url"`
	}
	c.ShouldBindJSON(&form)
	target, err := url.ParseRequestURI(form.URL)
	if err != nil || target.Scheme != "https" {
		return
	}
	if isInternalHost(target.Hostname()) {
		return
	}
	request, _ := http.NewRequestWithContext(c, http.MethodGet, form.URL, nil)
	client.Do(request)
	values := url.Values{}
	values.Set("q", c.Query("q"))
	http.Get(searchEndpoint + "?" + values.Encode())
	cached, _ := client.Get(c.Request.Context(), c.Query("key")).Result()
	c.String(http.StatusOK, cached)
}
