<?php
// ruleid: php-mass-assignment
$order->forceFill($request->all());
// ruleid: php-mass-assignment
DB::table('users')->where('id', $id)->update($request->all());
// ruleid: php-mass-assignment
$request->user()->update($request->all());
// ruleid: php-mass-assignment
extract($_POST);
// ok: php-mass-assignment
$user->update($request->only('name', 'email'));
