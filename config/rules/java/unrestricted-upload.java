class UnrestrictedUpload {
  void avatar(MultipartFile file) throws IOException {
    // ruleid: java-unrestricted-upload
    file.transferTo(Path.of("static/avatars", FilenameUtils.getName(file.getOriginalFilename())));
  }
}
