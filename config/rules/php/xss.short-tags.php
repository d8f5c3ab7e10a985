<?php $query = $_GET['q']; ?>
<!-- ruleid: php-xss -->
<p><?= $query ?></p>
<!-- ok: php-xss -->
<p><?= htmlspecialchars($query) ?></p>
