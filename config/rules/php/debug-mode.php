<?php
// ruleid: php-debug-mode
ini_set('display_errors', '1');
// ruleid: php-debug-mode
$app->addErrorMiddleware(true, true, true);
// ruleid: php-debug-mode
$config = ['debug' => env('APP_DEBUG', true)];
// ok: php-debug-mode
$config = ['debug' => env('APP_DEBUG', false)];
if (getenv('APP_ENV') === 'dev') {
    // ok: php-debug-mode
    ini_set('display_errors', '1');
}
