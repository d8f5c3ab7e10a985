<?php
// ruleid: php-xpath-injection
$xml->xpath("//user[name='{$_GET['name']}']");
// ruleid: php-xpath-injection
$xpath->query("//user[name='" . $_GET['name'] . "']");
// ok: php-xpath-injection
$xpath->query('//user[@id=' . (int) $_GET['id'] . ']');
