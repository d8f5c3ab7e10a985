<?php
$result = $db->query('SELECT * FROM comments');
while ($row = $result->fetch_assoc()) {
    // ruleid: php-stored-xss
    echo "<p>{$row['comment']}</p>";
    // ok: php-stored-xss
    echo '<p>' . htmlspecialchars($row['comment']) . '</p>';
    // ok: php-stored-xss
    echo "<p>{$row['id']}</p>";
}
