class PermissiveCors {
  void cors(CorsRegistry registry, HttpServletRequest request, HttpServletResponse response) {
    // ruleid: java-permissive-cors
    registry.addMapping("/**").allowedOriginPatterns("*").allowCredentials(true);
    // ok: java-permissive-cors
    registry.addMapping("/**").allowedOrigins("https://example.com").allowCredentials(true);
    // ruleid: java-permissive-cors
    response.setHeader("Access-Control-Allow-Origin", request.getHeader("Origin"));
  }
}
