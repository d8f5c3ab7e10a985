// ruleid: javascript-secret-in-log
console.log(`Signing in ${email} with ${password}`);
// ruleid: javascript-secret-in-log
logger.info("Key", config.apiKey);
// ok: javascript-secret-in-log
console.log("Wrong email, password, or code", Boolean(password));
