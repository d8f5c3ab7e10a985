<?php
// ruleid: php-weak-password-hash
$hash = md5($_POST['password']);
// ruleid: php-weak-password-hash
$hash = hash('sha1', $salt . $password);
// ok: php-weak-password-hash
$etag = md5($contents);
// ok: php-weak-password-hash
$key = md5($passwordResetId);
// ruleid: php-fast-password-hash
$hash = hash('sha256', $password . $salt);
// ok: php-fast-password-hash
$hash = hash('sha256', $token);
