import java.util.Random;

class WeakRandom {
  void settings() throws Exception {
    long number = new Random().nextLong();
    // ruleid: java-weak-random
    String resetToken = Long.toString(number);
    // ok: java-weak-random
    String apiKey = Long.toString(new SecureRandom().nextLong());
    // ok: java-weak-random
    long jitter = number % 100;
  }
}
