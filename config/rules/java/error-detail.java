class ErrorDetail {
  Object order(HttpServletResponse response) throws IOException {
    try {
      return orders.place();
    } catch (OutOfStock e) {
      // ok: java-error-detail
      return ResponseEntity.badRequest().body(e.getMessage());
    } catch (IOException e) {
      // ruleid: java-error-detail
      e.printStackTrace(response.getWriter());
    } catch (Exception e) {
      // ruleid: java-error-detail
      return ResponseEntity.status(500).body("Failed: " + e.getMessage());
    }
  }
}
