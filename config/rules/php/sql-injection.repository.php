<?php
function findUser($pdo, $name)
{
    // ruleid: php-quoted-sql-argument
    return $pdo->query("SELECT * FROM users WHERE name = '$name'");
}

function findOrder($pdo, int $id)
{
    // ok: php-quoted-sql-argument
    return $pdo->query("SELECT * FROM orders WHERE id = '$id'");
}
