<?php
function leave($request, $response)
{
    $next = $_GET['next'];
    // ruleid: php-open-redirect
    header("Location: $next");
    // ruleid: php-open-redirect
    header('Location: ' . $next);
    // ruleid: php-open-redirect
    redirect()->away($request->input('next'));
    // ruleid: php-open-redirect
    $response->withHeader('Location', $next);
    // ruleid: php-open-redirect
    new RedirectResponse($request->query->get('next'));
    // ok: php-open-redirect
    header("Location: /items.php?id=$next");
    // ok: php-open-redirect
    header('Location: view.php?id=' . $next);
    // ok: php-open-redirect
    redirect()->route('items', $next);
    // ok: php-open-redirect
    wp_safe_redirect($next);
    // ok: php-open-redirect
    redirect($request->headers->get('referer'));
    if (!str_starts_with($next, '/')) {
        exit;
    }
    // ruleid: php-open-redirect
    wp_redirect($next);
}

function stay()
{
    $next = $_GET['next'];
    if (!str_starts_with($next, '/') || str_starts_with($next, '//')) {
        exit;
    }
    // ok: php-open-redirect
    wp_redirect($next);
}
