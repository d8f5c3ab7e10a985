package main

func settings() {
	// ruleid: go-csrf-disabled
	web.BConfig.WebConfig.EnableXSRF = false
	// ruleid: go-csrf-disabled
	e.Use(middleware.CSRFWithConfig(middleware.CSRFConfig{Skipper: func(c echo.Context) bool { return true }}))
	// ok: go-csrf-disabled
	handler.ExemptPath("/webhooks/stripe")
}
