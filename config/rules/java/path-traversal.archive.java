// Apart, because in a file that takes uploads an entry's name is request data.
class PathTraversalArchive {
  void unpack(ZipInputStream zip) throws IOException {
    ZipEntry entry = zip.getNextEntry();
    // ruleid: java-zip-slip
    new FileOutputStream(new File(ROOT, entry.getName()));
  }

  void unpackInside(ZipInputStream zip) throws IOException {
    ZipEntry entry = zip.getNextEntry();
    Path target = root.resolve(entry.getName()).normalize();
    if (!target.startsWith(root)) throw new IOException();
    // ok: java-zip-slip
    Files.copy(zip, target);
  }
}
