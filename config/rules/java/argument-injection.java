class ArgumentInjection {
  @PostMapping("/clone")
  public void fetch(@RequestParam String url, @RequestParam String text) throws Exception {
    // ruleid: java-argument-injection
    new ProcessBuilder("git", "clone", url, "work").start();
    // ok: java-argument-injection
    new ProcessBuilder("git", "clone", "--", url, "work").start();
    // ok: java-argument-injection
    new ProcessBuilder("git", "commit", "-m", text).start();
    // ok: java-argument-injection
    new ProcessBuilder("git", "log", "refs/heads/" + text).start();
    if (!url.startsWith("https://")) return;
    // ok: java-argument-injection
    new ProcessBuilder("git", "clone", url).start();
  }
}
