<?php
// ruleid: php-ldap-injection
ldap_search($link, $base, "(uid={$_GET['user']})");
// ok: php-ldap-injection
ldap_search($link, $base, '(uid=' . ldap_escape($_GET['user'], '', LDAP_ESCAPE_FILTER) . ')');
