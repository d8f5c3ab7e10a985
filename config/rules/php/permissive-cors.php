<?php
header('Access-Control-Allow-Credentials: true');
// ruleid: php-permissive-cors
header('Access-Control-Allow-Origin: ' . $_SERVER['HTTP_ORIGIN']);
// ok: php-permissive-cors
header('Access-Control-Allow-Origin: https://app.example.com');
// ruleid: php-permissive-cors
$cors = ['allowed_origins' => ['*'], 'supports_credentials' => true];
