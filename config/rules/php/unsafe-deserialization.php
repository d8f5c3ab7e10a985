<?php
// ruleid: php-unsafe-deserialization
$cart = unserialize(base64_decode($_COOKIE['cart']));
// ruleid: php-unsafe-deserialization
$cart = maybe_unserialize($_POST['cart']);
// ruleid: php-unsafe-deserialization
$cart = unserialize($_COOKIE['cart'], ['allowed_classes' => true]);
// ok: php-unsafe-deserialization
$cart = unserialize($_COOKIE['cart'], ['allowed_classes' => false]);
$data = $_COOKIE['cart'];
if (hash_equals(hash_hmac('sha256', $data, $key), $_COOKIE['mac'])) {
    // ok: php-unsafe-deserialization
    $cart = unserialize($data);
}
