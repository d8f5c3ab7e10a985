// Apart, because an interpreter and its flag anywhere in the file make a list count as a command line.
class CommandInjectionWords {
  @GET
  public void run(@QueryParam("host") String host) throws Exception {
    // ruleid: java-command-injection
    Runtime.getRuntime().exec(host);
    List<String> line = List.of("ping", "-c", "4", host);
    // ok: java-command-injection
    new ProcessBuilder(line).start();
  }
}
