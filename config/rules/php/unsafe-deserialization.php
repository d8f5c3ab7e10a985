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
$state = base64_decode($_POST['state']);
if (!hash_equals(wp_hash($state), $_POST['mac'])) {
    exit;
}
// ok: php-unsafe-deserialization
$cart = unserialize($state);
