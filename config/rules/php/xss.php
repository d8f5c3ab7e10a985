<?php
$name = $_GET['name'] ?? '';
// ruleid: php-xss
echo "<p>Hello $name</p>";
// ruleid: php-xss
echo '<p>', $name;
// ruleid: php-xss
print str_replace('<script>', '', $name);
// ruleid: php-xss
printf('<p>%s</p>', $name);
// ruleid: php-xss
die("No such user: $name");
// ruleid: php-xss
echo '<form action="' . $_SERVER['PHP_SELF'] . '">';
// ruleid: php-xss
$response->getBody()->write("<p>$name</p>");
// ruleid: php-xss
$reply = new Response('<p>' . $name . '</p>');
// ok: php-xss
echo '<p>' . htmlspecialchars($name) . '</p>';
// ok: php-xss
echo str_replace(['&', '<', '"'], ['&amp;', '&lt;', '&quot;'], $name);
// ok: php-xss
echo sprintf(__('%d results'), $name);
// ok: php-xss
echo json_encode(['name' => $name]);
// ok: php-xss
echo $name === 'all' ? 'selected' : '';
// ok: php-xss
$reply = response(['name' => $_GET['name']]);
Route::get('/hello', function (Request $request) {
    // ruleid: php-xss
    return '<h1>' . $request->query('name') . '</h1>';
});
