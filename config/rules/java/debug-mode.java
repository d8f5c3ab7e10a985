// ruleid: java-debug-mode
@EnableWebSecurity(debug = true)
class DebugMode {}

// ok: java-debug-mode
@EnableWebSecurity
class QuietMode {}
