fun Route.tools() {
    get("/ping") {
        val host = call.parameters["host"]!!
        // ruleid: kotlin-command-injection
        ProcessBuilder("sh", "-c", "ping -c 1 $host").redirectErrorStream(true).start()
        // ruleid: kotlin-command-injection
        Runtime.getRuntime().exec("ping -c 1 $host")
        // ruleid: kotlin-command-injection
        ProcessBuilder(listOf("bash", "-c", "ping $host")).start()
        // ruleid: kotlin-command-injection
        ProcessBuilder("ping $host".split(" ")).start()
        // ok: kotlin-command-injection
        ProcessBuilder("ping", "-c", "1", host).start()
        // ok: kotlin-command-injection
        ProcessBuilder(listOf("ping", "-c", "1", host)).start()
    }
}

fun archive(folder: String) {
    // ruleid: kotlin-dynamic-shell
    ProcessBuilder("sh", "-c", "tar cf backup.tar $folder").start()
    // ok: kotlin-dynamic-shell
    ProcessBuilder("tar", "cf", "backup.tar", "--", folder).start()
}
