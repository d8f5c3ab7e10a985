<?php
try {
    save($_POST['note']);
} catch (PDOException $error) {
    // ruleid: php-error-detail
    echo json_encode(['error' => $error->getMessage()]);
} catch (ValidationException $error) {
    // ok: php-error-detail
    echo json_encode(['error' => $error->getMessage()]);
} catch (Throwable $error) {
    // ok: php-error-detail
    error_log($error->getTraceAsString());
    // ruleid: php-error-detail
    die($error->getTraceAsString());
}
