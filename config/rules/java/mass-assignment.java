class MassAssignment {
  public User create(@RequestBody User user) {
    // ruleid: java-mass-assignment
    return userRepository.save(user);
  }

  public User register(@RequestBody Signup form) {
    // ok: java-mass-assignment
    return userRepository.save(new User(form.name()));
  }
}
