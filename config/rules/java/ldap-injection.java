import javax.naming.directory.DirContext;
import javax.servlet.http.*;

class LdapInjection {
  void handle(HttpServletRequest request, DirContext directory) throws Exception {
    String name = request.getParameterValues("name")[0];
    // ruleid: java-ldap-injection
    directory.search(BASE, "(uid=" + name + ")", controls);
    // ok: java-ldap-injection
    directory.search(BASE, "(uid={0})", new Object[] {name}, controls);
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
    javax.naming.directory.InitialDirContext idc = (javax.naming.directory.InitialDirContext) context;
    // ruleid: java-ldap-injection
    idc.search("ou=users", "(&(objectclass=person)(uid=" + given + "))", controls);
  }

  @PostMapping("/login")
  public void login(String name, String password, LdapTemplate ldap) {
    // ruleid: java-ldap-injection
    ldap.authenticate("", "(uid=" + name + ")", password);
    // ruleid: java-ldap-injection
    ldap.search(query().base("ou=users").filter("(uid=" + name + ")"), mapper);
    // ok: java-ldap-injection
    ldap.search("", new EqualsFilter("uid", name).encode(), mapper);
    // ok: java-ldap-injection
    ldap.search("", "(uid=" + LdapEncoder.filterEncode(name) + ")", mapper);
  }
}
