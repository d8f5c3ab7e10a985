<?php
function open($request)
{
    $name = $_GET['name'];
    // ruleid: php-path-traversal
    readfile("/srv/files/$name");
    // ruleid: php-path-traversal
    file_put_contents('/srv/files/' . str_replace('../', '', $name), 'x');
    // ruleid: php-path-traversal
    move_uploaded_file($_FILES['f']['tmp_name'], "/srv/files/$name");
    // ruleid: php-path-traversal
    response()->download(storage_path('app/' . $request->input('file')));
    // ruleid: php-path-traversal
    new BinaryFileResponse('/srv/files/' . $name);
    // ok: php-path-traversal
    readfile('/srv/files/' . basename($name));
    // ok: php-path-traversal
    file_put_contents('/srv/log', $name);
    $path = "/srv/files/$name";
    if (!str_starts_with($path, '/srv/files/')) {
        exit;
    }
    // ruleid: php-path-traversal
    unlink($path);
}

function resolved()
{
    $path = realpath('/srv/files/' . $_GET['name']);
    if ($path === false || !str_starts_with($path, '/srv/files/')) {
        exit;
    }
    // ok: php-path-traversal
    readfile($path);
}

function dots()
{
    $name = $_GET['name'];
    if (str_contains($name, '..')) {
        exit;
    }
    // ok: php-path-traversal
    readfile("/srv/files/$name");
}

function page()
{
    $page = $_GET['page'];
    // ruleid: php-file-inclusion
    include "pages/$page.php";
    // ruleid: php-file-inclusion
    require_once($_GET['module']);
    // ok: php-file-inclusion
    include 'pages/' . PAGES[$page];
}

function listedPage()
{
    $page = $_GET['page'];
    if (in_array($page, ['home', 'about'])) {
        // ok: php-file-inclusion
        include "pages/$page.php";
    }
}
