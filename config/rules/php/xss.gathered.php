<?php
// ruleid: php-xss
$html .= '<p>Hello ' . $_GET['name'] . '</p>';
// ok: php-xss
$html .= '<p>Hello ' . htmlspecialchars($_GET['name']) . '</p>';
