<?php
// ruleid: php-tls-verification-disabled
curl_setopt($handle, CURLOPT_SSL_VERIFYPEER, false);
// ruleid: php-tls-verification-disabled
$context = stream_context_create(['ssl' => ['verify_peer' => false]]);
// ruleid: php-tls-verification-disabled
Http::withoutVerifying()->get($url);
// ruleid: php-tls-verification-disabled
$client = new Client(['verify' => false]);
// ok: php-tls-verification-disabled
curl_setopt($handle, CURLOPT_SSL_VERIFYHOST, 2);
if ($options['insecure']) {
    // ok: php-tls-verification-disabled
    curl_setopt($handle, CURLOPT_SSL_VERIFYPEER, false);
}
