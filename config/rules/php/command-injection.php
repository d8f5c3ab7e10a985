<?php
$host = $_GET['host'];
// ruleid: php-command-injection
system("ping -c 1 $host");
// ruleid: php-command-injection
$out = shell_exec('ping -c 1 ' . htmlspecialchars($host));
// ruleid: php-command-injection
$out = `ping -c 1 $host`;
// ruleid: php-command-injection
Process::fromShellCommandline("convert {$_FILES['image']['name']} out.png");
// ruleid: php-command-injection
proc_open(['sh', '-c', "ping $host"], [], $pipes);
// ok: php-command-injection
proc_open(['ping', '-c', '1', $host], [], $pipes);
// ok: php-command-injection
exec('ping -c 1 ' . escapeshellarg($host));
// ok: php-command-injection
exec('file ' . $_FILES['image']['tmp_name']);
$address = $_GET['address'];
if (!filter_var($address, FILTER_VALIDATE_IP)) {
    exit;
}
// ok: php-command-injection
system("ping -c 1 $address");
