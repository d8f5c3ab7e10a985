class PlainPassword {
  void register(Signup form, User user) {
    // ok: java-plain-password
    if (!user.getPassword().equals(form.getConfirmPassword())) return;
    // ruleid: java-plain-password
    user.setPassword(form.getPassword());
    userRepository.save(user);
  }

  boolean logIn(User user, String password) {
    // ruleid: java-plain-password
    return user.getPassword().equals(password);
  }
}
