<?php
// ruleid: php-code-injection
eval('return ' . $_POST['sum'] . ';');
// ruleid: php-code-injection
$twig->createTemplate('Hello ' . $_GET['name'])->render();
// ruleid: php-code-injection
Blade::render($request->input('template'));
// ruleid: php-code-injection
$smarty->display('string:' . $_GET['template']);
// ruleid: php-code-injection
create_function('$a', $_GET['body']);
// ruleid: php-code-injection
call_user_func($_GET['action']);
// ok: php-code-injection
call_user_func($handlers[$_GET['action']], $_GET['value']);
// ok: php-code-injection
Blade::render('Hello {{ $name }}', ['name' => $request->input('name')]);
