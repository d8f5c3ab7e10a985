# ruleid: python-secret-in-log
logger.info(f"login of {name} with {password}")
# ruleid: python-secret-in-log
logging.debug("calling with key %s", settings.api_key)
# ok: python-secret-in-log
logger.info("password changed for %s", name)
# ok: python-secret-in-log
logger.info(f"key ends in {api_key[-4:]}, set: {has_password}")
