suspend fun failed(call: ApplicationCall, cause: Throwable) {
    // ruleid: kotlin-error-detail
    call.respondText(cause.stackTraceToString())
    // ok: kotlin-error-detail
    log.error(cause.stackTraceToString())
}
