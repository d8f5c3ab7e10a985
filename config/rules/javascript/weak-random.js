// ruleid: javascript-weak-random
const resetToken = Math.random().toString(36).slice(2);
function generateOtp() {
  // ruleid: javascript-weak-random
  return Math.floor(Math.random() * 1e6);
}
// ok: javascript-weak-random
const jitter = Math.random() * 100;
