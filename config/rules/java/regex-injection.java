class RegexInjection {
  // ruleid: java-nested-repetition
  static final Pattern WORDS = Pattern.compile("^(\\w+\\s?)*$");
  // ok: java-nested-repetition
  static final Pattern SLUG = Pattern.compile("^[a-z]+(-[a-z]+)*$");

  @GetMapping("/search")
  public void search(@RequestParam String text) {
    // ruleid: java-regex-injection
    Pattern.compile(".*" + text, Pattern.CASE_INSENSITIVE);
    // ok: java-regex-injection
    Pattern.compile(Pattern.quote(text));
  }
}
