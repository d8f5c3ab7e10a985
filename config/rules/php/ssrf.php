<?php
function fetch($request, $client, $handle, $base)
{
    $url = $_GET['url'];
    // ruleid: php-ssrf
    file_get_contents($url);
    // ruleid: php-ssrf
    curl_setopt($handle, CURLOPT_URL, $url);
    // ruleid: php-ssrf
    curl_setopt_array($handle, [CURLOPT_URL => $url, CURLOPT_HEADER => true]);
    // ruleid: php-ssrf
    Http::timeout(5)->get($request->input('target'));
    // ruleid: php-ssrf
    $client->request('GET', "https://{$_GET['host']}/status");
    // ruleid: php-ssrf
    wp_remote_get(esc_url_raw($url));
    // ok: php-ssrf
    $client->get("https://api.example.com/users/{$_GET['name']}");
    // ok: php-ssrf
    curl_init('https://api.example.com/?q=' . $_GET['q']);
    // ok: php-ssrf
    curl_init("$base/users/{$_GET['name']}");
    if (!filter_var($url, FILTER_VALIDATE_URL)) {
        exit;
    }
    // ruleid: php-ssrf
    curl_init($url);
}

function listed()
{
    $url = $_GET['url'];
    if (!in_array(parse_url($url, PHP_URL_HOST), HOSTS, true)) {
        exit;
    }
    // ok: php-ssrf
    curl_init($url);
}
