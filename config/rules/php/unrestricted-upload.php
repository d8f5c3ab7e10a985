<?php
$target = 'uploads/' . basename($_FILES['photo']['name']);
// ruleid: php-unrestricted-upload
move_uploaded_file($_FILES['photo']['tmp_name'], $target);
// ruleid: php-unrestricted-upload
$file->move(public_path('uploads'), time() . '.' . $file->getClientOriginalExtension());
// ruleid: php-unrestricted-upload
$file->storeAs('uploads', $file->getClientOriginalName(), 'public');
// ruleid: php-unrestricted-upload
$file->moveTo('uploads/' . $file->getClientFilename());
// ok: php-unrestricted-upload
move_uploaded_file($_FILES['photo']['tmp_name'], 'uploads/' . bin2hex(random_bytes(8)) . '.png');
