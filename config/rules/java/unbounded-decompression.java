class UnboundedDecompression {
  byte[] body(HttpServletRequest request) throws IOException {
    // ruleid: java-unbounded-decompression
    return new GZIPInputStream(request.getInputStream()).readAllBytes();
  }

  byte[] bundled() throws IOException {
    // ok: java-unbounded-decompression
    return new GZIPInputStream(getClass().getResourceAsStream("words.gz")).readAllBytes();
  }
}
