package main

// ruleid: go-debug-mode
import _ "net/http/pprof"

func main() {
	// ruleid: go-debug-mode
	gin.SetMode(gin.DebugMode)
	if settings.Debug {
		// ok: go-debug-mode
		gin.SetMode(gin.DebugMode)
	}
	http.ListenAndServe(":8080", nil)
}
