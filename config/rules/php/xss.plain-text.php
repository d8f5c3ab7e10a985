<?php
header('Content-Type: text/plain');
// ok: php-xss
echo $_GET['challenge'];
