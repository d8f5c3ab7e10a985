package main

func login(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	// ruleid: go-log-injection
	log.Printf("failed login for %s", name)
	// ok: go-log-injection
	log.Printf("failed login for %q", name)
	// ok: go-log-injection
	slog.Info("failed login", "name", name)
	// ok: go-log-injection
	log.Printf("user asked for %s", r.URL.Path)
	file, _ := os.OpenFile("events.log", os.O_APPEND|os.O_WRONLY, 0o600)
	// ruleid: go-log-injection
	file.WriteString(name + "\n")
}

func record(c *gin.Context) {
	var event Event
	c.ShouldBindJSON(&event)
	// ruleid: go-log-injection
	logEntry := fmt.Sprintf("%s [%s] %s\n", time.Now(), event.Level, event.Message)
	// ok: go-log-injection
	logFile.WriteString(logEntry)
}

func appendLog(level, message string) {
	file, _ := os.OpenFile("app.log", os.O_APPEND|os.O_WRONLY, 0o600)
	// ruleid: go-log-injection
	fmt.Fprintf(file, "%s %s\n", level, message)
}
