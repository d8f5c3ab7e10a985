<?php
// ruleid: php-xxe
$xml = simplexml_load_string($text, 'SimpleXMLElement', LIBXML_NOENT);
// ruleid: php-xxe
$document->loadXML($text, LIBXML_DTDLOAD | LIBXML_NOENT);
// ruleid: php-xxe
$document->substituteEntities = true;
// ok: php-xxe
$document->loadXML($text, LIBXML_NONET);
