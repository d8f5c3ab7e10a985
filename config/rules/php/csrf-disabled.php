<?php
// ruleid: php-csrf-disabled
$middleware->validateCsrfTokens(except: ['*']);
// ok: php-csrf-disabled
$middleware->validateCsrfTokens(except: ['stripe/*']);
// ruleid: php-csrf-disabled
$resolver->setDefaults(['csrf_protection' => false]);
class VerifyCsrfToken extends Middleware
{
    // ruleid: php-csrf-disabled
    protected $except = ['*'];
}
