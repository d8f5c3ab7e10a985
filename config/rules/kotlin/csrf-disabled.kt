fun secure(http: HttpSecurity) {
    // ruleid: kotlin-csrf-disabled
    http.csrf { it.disable() }.formLogin { }
    // ok: kotlin-csrf-disabled
    http.csrf { it.ignoringRequestMatchers("/hooks") }.formLogin { }
}
