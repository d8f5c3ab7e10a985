import javax.servlet.http.*;

@RestController
class CommandInjection {
  void shell(HttpServletRequest request) throws Exception {
    String host = request.getParameter("host");
    // ruleid: java-command-injection
    Runtime.getRuntime().exec("ping " + host);
    // ruleid: java-command-injection
    new ProcessBuilder("sh", "-c", "ping " + host).start();
    java.util.List<String> line = new java.util.ArrayList<>();
    line.add("sh");
    line.add("-c");
    line.add("echo " + host);
    ProcessBuilder builder = new ProcessBuilder();
    // ruleid: java-command-injection
    builder.command(line);
    String[] words = {"sh", "-c", "echo " + host};
    Runtime runtime = Runtime.getRuntime();
    // ruleid: java-command-injection
    runtime.exec(words);
    // ok: java-command-injection
    new ProcessBuilder("ping", "-c", host).start();
    // ok: java-command-injection
    runtime.exec(new String[] {"ping", host});
    if (!host.matches("[a-z.]+")) return;
    // ok: java-command-injection
    runtime.exec("ping " + host);
  }

  public void doPost(HttpServletRequest request, HttpServletResponse response) throws Exception {
    String param = "";
    java.util.Enumeration<String> headers = request.getHeaders("X-Name");
    if (headers != null && headers.hasMoreElements()) {
      param = headers.nextElement();
    }
    java.util.HashMap<String, Object> map = new java.util.HashMap<String, Object>();
    map.put("given", param);
    String given = (String) map.get("given");
    Runtime r = Runtime.getRuntime();
    // ruleid: java-command-injection
    r.exec(Tools.shell() + given, null, new java.io.File("."));
    String a1 = "sh";
    String a2 = "-c";
    String[] args = new String[] {a1, a2, "ls " + given};
    // ruleid: java-command-injection
    ProcessBuilder builder = new ProcessBuilder(args);
  }

  @GetMapping("/b")
  public ResponseEntity<Resource> b(@RequestParam String name) throws IOException {
    // ruleid: java-command-injection
    Process p = new ProcessBuilder("/bin/bash", "-c", "ls " + name).start();
    // ruleid: java-command-injection
    Process p2 = Runtime.getRuntime().exec(new String[]{"/bin/sh", "-c", "ls " + name});
    return null;
  }

  void ping(String host, int count) throws Exception {
    // ruleid: java-shell-interpolation
    Runtime.getRuntime().exec("ping " + host);
    String line = String.format("ping %s", host);
    // ruleid: java-shell-interpolation
    Runtime.getRuntime().exec(line);
    // ok: java-shell-interpolation
    Runtime.getRuntime().exec("ping -c " + count);
    // ok: java-shell-interpolation
    Runtime.getRuntime().exec(new String[] {"ping", host + ".example.com"});
  }

  @GetMapping("/others")
  public void others(@RequestParam String name, ChannelExec channel) throws Exception {
    // ruleid: java-command-injection
    executor.execute(CommandLine.parse("convert " + name));
    // ruleid: java-command-injection
    channel.setCommand("ls " + name);
    // ruleid: java-command-injection
    new ProcessBuilder("bash", "-lc", "ls " + StringEscapeUtils.escapeHtml4(name));
    // ok: java-command-injection
    new ProcessBuilder("bash", "-c", "ls '" + name.replace("'", "'\\''") + "'");
  }
}
