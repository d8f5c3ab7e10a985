<?php
$extension = pathinfo($_FILES['photo']['name'], PATHINFO_EXTENSION);
if (in_array($extension, ['png', 'jpg'], true)) {
    // ok: php-unrestricted-upload
    move_uploaded_file($_FILES['photo']['tmp_name'], "uploads/photo.$extension");
}
