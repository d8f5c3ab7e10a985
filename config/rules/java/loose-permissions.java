class LoosePermissions {
  void share(Path file) throws IOException {
    // ruleid: java-loose-permissions
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-rw-"));
    // ok: java-loose-permissions
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
  }
}
