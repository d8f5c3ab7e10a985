<?php
// ruleid: php-regex-injection
preg_match('/' . $_GET['q'] . '/i', $text);
// ok: php-regex-injection
preg_match('/' . preg_quote($_GET['q'], '/') . '/i', $text);
