class UnrestrictedUploadChecked {
  void avatar(MultipartFile file) throws IOException {
    String extension = FilenameUtils.getExtension(file.getOriginalFilename());
    if (!ALLOWED.contains(extension)) throw new BadRequest();
    // ok: java-unrestricted-upload
    file.transferTo(Path.of("static/avatars", UUID.randomUUID() + "." + extension));
  }
}
