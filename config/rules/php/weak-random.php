<?php
// ruleid: php-weak-random
$resetToken = md5(uniqid());
// ruleid: php-weak-random
$_SESSION['otp'] = rand(100000, 999999);
// ruleid: php-weak-random
$row = ['api_key' => sha1($email . mt_rand())];
// ok: php-weak-random
$token = bin2hex(random_bytes(32));
// ok: php-weak-random
$delay = rand(1, 5);
