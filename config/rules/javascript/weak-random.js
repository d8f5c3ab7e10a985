// ruleid: javascript-weak-random
const resetToken = Math.random().toString(36).slice(2);
function generateOtp() {
  // ruleid: javascript-weak-random
  return Math.floor(Math.random() * 1e6);
}
// ok: javascript-weak-random
const jitter = Math.random() * 100;

const randomText = () => Math.random().toString(36).slice(2);

function invite() {
  // ruleid: javascript-predictable-token
  const inviteToken = randomText();
  // ok: javascript-predictable-token
  const colour = randomText();
  // ruleid: javascript-predictable-token
  const sessionId = Date.now().toString(36);
}

// ruleid: javascript-predictable-token
const inviteCode = Math.random().toString(36).slice(2);
// ruleid: javascript-predictable-token
const unlockToken = `${user.id}-${Date.now()}`;
// ok: javascript-predictable-token
const shareToken = `${Date.now()}-${randomUUID()}`;
