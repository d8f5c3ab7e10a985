// Less tidy code: defences as people tend to write them.
import javax.servlet.http.*;

class Shop {
  public void doGet(HttpServletRequest req, HttpServletResponse resp) throws Exception {
    String sort = req.getParameter("sort");
    String column = "price".equals(sort) ? "price" : "id";
    try (PreparedStatement query =
        // ok: java-sql-injection
        connection.prepareStatement("SELECT * FROM items WHERE name = ? ORDER BY " + column)) {
      query.setString(1, req.getParameter("name"));
      ResultSet rows = query.executeQuery();
      // ok: java-path-traversal
      new FileReader(rows.getString("path"));
    }
    String order = sort;
    if (!Set.of("id", "name").contains(order)) order = "id";
    // ok: java-sql-injection
    statement.executeQuery("SELECT * FROM items ORDER BY " + order);
    String escaped = ESAPI.encoder().encodeForHTML(sort);
    int page = Integer.parseInt(req.getParameter("page"));
    // ok: java-xss
    resp.getWriter().println(escaped + page);
    resp.setContentType("text/plain; charset=" + CHARSET);
    // ok: java-xss
    resp.getWriter().println(req.getParameter("name"));
    String upload = req.getPart("file").getSubmittedFileName();
    if (upload.lastIndexOf('/') >= 0) upload = upload.substring(upload.lastIndexOf('/') + 1);
    // ok: java-path-traversal
    new FileOutputStream(new File(ROOT, upload));
    Checkout checkout = payments.createCheckout(req.getParameter("price"));
    // ok: java-open-redirect
    resp.sendRedirect(checkout.getUrl());
  }
}
