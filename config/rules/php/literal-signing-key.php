<?php
// ruleid: php-literal-signing-key
$token = JWT::encode($claims, 'changeme', 'HS256');
$key = 'changeme';
// ruleid: php-literal-signing-key
$claims = JWT::decode($token, new Key($key, 'HS256'));
// ruleid: php-literal-signing-key
$signer = InMemory::plainText('changeme');
// ruleid: php-default-signing-key
$secret = getenv('JWT_SECRET') ?: 'changeme';
// ruleid: php-default-signing-key
$secret = env('JWT_SECRET', 'changeme');
// ruleid: php-literal-signing-key
define('JWT_SECRET', 'changeme');
// ok: php-literal-signing-key
$token = JWT::encode($claims, getenv('JWT_SECRET'), 'HS256');
// ok: php-default-signing-key
$secret = env('JWT_SECRET', '');
