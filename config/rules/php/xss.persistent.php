<?php
$pdo->prepare('INSERT INTO comments (body) VALUES (?)')->execute([$_POST['body']]);
foreach ($pdo->query('SELECT * FROM comments')->fetchAll() as $row) {
    // ruleid: php-persistent-xss
    echo '<p>' . $row['body'] . '</p>';
    // ok: php-persistent-xss, php-stored-xss
    echo '<p>' . htmlspecialchars($row['body']) . $row['id'] . '</p>';
}
