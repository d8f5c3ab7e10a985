// Apart, because a shell's flag anywhere in the file makes a list count as a command line.
class CommandInjectionNoShell {
  @GET
  public void run(@QueryParam("host") String host) throws Exception {
    // ruleid: java-command-injection
    Runtime.getRuntime().exec(host);
    List<String> line = List.of("ping", host);
    // ok: java-command-injection
    new ProcessBuilder(line).start();
  }
}
