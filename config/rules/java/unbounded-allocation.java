class UnboundedAllocation {
  public byte[] noise(@RequestParam int size) {
    // ruleid: java-unbounded-allocation
    return new byte[size];
  }

  public byte[] capped(@RequestParam int size) {
    if (size > 4096) throw new BadRequest();
    // ok: java-unbounded-allocation
    return new byte[size];
  }
}
