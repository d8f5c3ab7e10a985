class CsrfDisabled {
  void secure(HttpSecurity http) throws Exception {
    // ruleid: java-csrf-disabled
    http.csrf(csrf -> csrf.disable()).formLogin(withDefaults());
    // ok: java-csrf-disabled
    http.csrf(csrf -> csrf.ignoringRequestMatchers("/hooks/**")).formLogin(withDefaults());
  }
}
