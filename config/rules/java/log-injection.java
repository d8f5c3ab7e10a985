class LogInjection {
  public void visit(@RequestParam String name) {
    // ruleid: java-log-injection
    log.info("Visit by " + name);
  }

  public void leave(@RequestParam String name) {
    name = name.replaceAll("[\r\n]", "");
    // ok: java-log-injection
    log.info("Left: " + name);
  }
}
